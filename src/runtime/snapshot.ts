import { STEPS_PER_SECOND } from '../engine/rules.js';
import type { Announcement, Announcer } from './announcer.js';
import type { GameState, Result } from './callbacks.js';
import type { Standing } from './daily/contract.js';
import type { DemoState } from './demo/switch.js';
import type { Logo } from './drawing/logo.js';
import type { Appearance } from './drawing/view.js';
import { isEqual } from './equality.js';
import type { Game } from './game.js';
import { statusOf, type GameStatus } from './handle.js';
import type { BarButton, Figure, Mirror, Prompt, Stakes, Summary } from './hud.js';
import type { Controller, Device } from './input/controls.js';
import type { Ranking } from './leaderboard/contract.js';
import type { Look } from './look.js';
import type { Text } from './text.js';
import type { Config, ScreenName } from './props/config.js';
import type { Viewing } from './replay/contract.js';
import type { Attempt } from './session/attempt.js';
import { medalScores } from './session/scoring.js';
import type { Session } from './session/session.js';
import type { StorageLocation } from './storage/records.js';
import type { Settings } from './storage/settings.js';

/** All that React knows of a game. It is never changed, only replaced, and only when it differs. */
export type Snapshot = Readonly<{
  /** Its constants, such as its size. A render must call none of its functions. */
  game: Pick<Game, 'rules' | 'size' | 'cursor' | 'controls' | 'lessons' | 'scoreLabel'>;
  isRealTime: boolean;
  /** The player may slow it. */
  hasSpeed: boolean;
  /** The arrow keys do something. */
  hasMovement: boolean;
  hasTouchArrows: boolean;
  /** A control that also works on the title screen. */
  beforeStart: string | undefined;

  /** The common props. */
  config: Omit<Config, 'props' | 'callbacks' | 'storageLocation' | 'extras'>;
  text: Text;
  isDark: boolean;
  look: Look | undefined;
  /** Ours, or the URL of the host's. A game that the host has renamed does not have ours. */
  logo: Logo | string | undefined;
  device: Device;
  settings: Settings;
  /** Only in a game that has it. */
  autoFire: boolean | undefined;

  state: GameState;
  /** Input goes to the game rather than to a menu. */
  isLive: boolean;
  /** There is no title screen, so the first move starts the run. */
  isWaiting: boolean;
  /** The playfield must not be seen: it could be studied while the clock stands, or is not the run's own. */
  isCovered: boolean;
  /** It is live, or it is turn-based and only waits for its first move. */
  takesPointers: boolean;
  /** It has passed `scoreToBeat`. */
  isAhead: boolean;
  canRestart: boolean;
  hasHud: boolean;
  /** The host's screen that stands in place of a menu now. */
  hostScreen: ScreenName | undefined;
  daily: Standing | undefined;
  ranking: Ranking | undefined;
  /** The player has asked for a new game, and has yet to confirm it. */
  isAsking: boolean;
  demo: DemoState;
  /** A replay stands in place of the title or the result. */
  isWatching: boolean;
  viewing: Viewing | undefined;
  /** How fast the playfield needs steps. At 0 it needs no frames. */
  speed: number;

  table: Attempt['table'];
  storageLocation: StorageLocation;
  /** Scores are shown. */
  hasTable: boolean;
  resumed: boolean;
  goal: string;
  /** The scores for bronze, silver and gold, if they are shown. */
  medals: number[];

  score: number;
  /** Of a timed round, rounded up. */
  secondsLeft: number | undefined;
  /** For the host's screens, if it has any. */
  status: GameStatus | undefined;
  /** It differs whenever a host's own HUD should be rendered again. */
  hudNews: unknown;
  figures: Figure[];
  buttons: BarButton[];
  prompt: Prompt | undefined;
  mirror: Mirror | undefined;
  stakes: Stakes | undefined;
  result: Result | null;
  summary: Summary | undefined;
  announcement: Announcement;
}>;

/** What a snapshot takes from outside the session. */
interface Surroundings extends Pick<
  Snapshot,
  'isAsking' | 'demo' | 'speed' | 'device' | 'autoFire' | 'daily' | 'ranking'
> {
  appearance: Appearance;
  controller: Controller;
  announcer: Announcer;
}

const MENUS: Partial<Record<GameState, ScreenName>> = {
  ready: 'title',
  paused: 'paused',
  over: 'result',
};

type RunPart = Pick<
  Snapshot,
  'score' | 'secondsLeft' | 'hudNews' | 'figures' | 'buttons' | 'prompt' | 'mirror'
>;

/** All of a snapshot that can change by time alone. */
function partOfRun({ shown, config, watched, isLive }: Session): RunPart {
  const { game, run, status } = shown;
  const { steps, roundSteps } = run;
  const seconds = Math.floor(steps / STEPS_PER_SECOND);
  return {
    score: status.score,
    secondsLeft: roundSteps ? roundSteps / STEPS_PER_SECOND - seconds : undefined,
    hudNews: config.screens.hud && [status, seconds],
    figures: game.hud(run.state, config.display),
    buttons: (game.buttons?.(run.state) ?? []).filter(
      ({ control }) => !watched && !config.removedControls.includes(control),
    ),
    prompt: game.prompt?.(run.state),
    mirror: game.mirror?.(run.state),
    ...(isLive && game.paceHud?.(run)),
  };
}

export function isBehind(snapshot: Snapshot | null, session: Session): boolean {
  return (
    !session.game.isHudQuiet?.(session.attempt.run) &&
    Object.entries(partOfRun(session)).some(
      ([name, value]) => !isEqual(value, snapshot?.[name as keyof RunPart]),
    )
  );
}

/** Returns `before` if nothing that is shown has changed. */
export function takeSnapshot(
  before: Snapshot | null,
  session: Session,
  { appearance, controller, announcer, ...surroundings }: Surroundings,
): Snapshot {
  const { state, attempt, config, lineup, result, isLive, isWaiting, isRealTime } = session;
  const { watched, theatre } = session;
  const { game, run, table, storageLocation, isPractice, resumed } = attempt;
  const { hasClock } = run;
  const { props, callbacks, extras, storageLocation: nextLocation, ...shownConfig } = config;
  const { text, isDark, skin } = appearance;
  const summary = attempt.endedBy && game.summary?.(run.state, config.display);
  const screen = {
    ...surroundings,
    ...partOfRun(session),
    text,
    // A game's ending says how its rules ended the run, which a round or the host can forestall.
    summary: summary && !attempt.status.over ? { ...summary, ending: undefined } : summary,
  };
  // The goal quotes rule props, such as 2048's target, which read best with no digit grouping.
  const quoted = Object.entries(attempt.options).map(([name, value]) => [
    name,
    typeof value === 'number' ? text(value, { useGrouping: false }) : `${value}`,
  ]);
  const menu = isWaiting || watched || surroundings.isAsking ? undefined : MENUS[state];
  const hostScreen = menu && config.screens[menu] ? menu : undefined;
  const next: Snapshot = {
    ...screen,
    game,
    isRealTime,
    hasSpeed: hasClock && config.features.speed,
    hasMovement: Boolean(controller.direction ?? controller.onHold),
    hasTouchArrows: Boolean(controller.direction ?? game.hasTouchArrows),
    beforeStart: attempt.beforeStart,
    config: shownConfig,
    isDark,
    look: game.look?.(config.palette, isDark),
    logo:
      skin?.logoUrl ??
      (config.labels.title === game.labels.title ? game.logo?.(config.palette) : undefined),
    settings: lineup.settings,
    state,
    isLive,
    isWaiting,
    isCovered:
      session.isDailyDue ||
      surroundings.ranking?.isCovered ||
      (!isRealTime && !watched && (session.isRecalled || (state === 'paused' && hasClock))),
    hasHud: watched
      ? Boolean(theatre?.showing)
      : (state !== 'ready' || isWaiting) && hostScreen !== 'result',
    isWatching: Boolean(watched),
    viewing: theatre?.viewing,
    hostScreen,
    // A finger that is only scrolling past must not start a game in which time then runs.
    takesPointers: isLive || (isWaiting && !isRealTime),
    isAhead: session.isAhead,
    canRestart: config.features.restart && !surroundings.daily?.isSpent,
    status: Object.values(config.screens).includes(true) ? statusOf(session) : undefined,
    table,
    storageLocation,
    hasTable: config.features.highScores && !isPractice && !watched,
    resumed,
    goal: text('goal', Object.fromEntries(quoted)),
    medals: config.features.medals ? medalScores(attempt) : [],
    stakes: game.stakes?.(run.state),
    result,
    announcement: announcer.settle(screen),
  };
  // A host's storage object is never looked inside.
  return before?.storageLocation === storageLocation && isEqual(before, next) ? before : next;
}
