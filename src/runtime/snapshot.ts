import type { Size } from '../engine/math.js';
import type { Announcement, Announcer } from './announcer.js';
import type { GameState, Result } from './callbacks.js';
import type { DemoState } from './demo/switch.js';
import type { Logo } from './drawing/logo.js';
import type { Appearance } from './drawing/view.js';
import { isEqual } from './equality.js';
import type { Game } from './game.js';
import type { BarButton, Figure, Mirror, Prompt, Stakes, Summary } from './hud.js';
import type { Controller } from './input/controls.js';
import type { Device } from './input/devices.js';
import type { Lesson, Look } from './look.js';
import type { Text } from './text.js';
import type { Config } from './props/config.js';
import type { Attempt } from './session/attempt.js';
import type { Session } from './session/session.js';
import type { StorageLocation } from './storage/records.js';
import type { Settings } from './storage/settings.js';

/** All that React knows of a game. It is never changed, only replaced, and only when it differs. */
export type Snapshot = Readonly<{
  id: string;
  size: Size;
  cursor: string | undefined;
  isRealTime: boolean;
  /** The game's own. */
  controls: string[];
  /** The arrow keys do something. */
  hasMovement: boolean;
  hasTouchArrows: boolean;
  /** A control that also works on the title screen. */
  beforeStart: string | undefined;
  lessons: Lesson[] | undefined;
  scoreLabel: string;

  /** The common props. */
  config: Omit<Config, 'props' | 'callbacks' | 'storageLocation'>;
  text: Text;
  isDark: boolean;
  look: Look | undefined;
  /** There is none for a game that the host has renamed. */
  logo: Logo | undefined;
  device: Device;
  settings: Settings;
  /** Only in a game that has it. */
  autoFire: boolean | undefined;

  state: GameState;
  /** Input goes to the game rather than to a menu. */
  isLive: boolean;
  /** The player has asked for a new game, and has yet to confirm it. */
  isAsking: boolean;
  demo: DemoState;
  /** How fast the playfield needs steps. At 0 it needs no frames. */
  speed: number;

  table: Attempt['table'];
  storageLocation: StorageLocation;
  /** Scores are shown. */
  hasTable: boolean;
  resumed: boolean;
  goal: string;
  medals: Game['medals'];

  score: number;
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
  'isAsking' | 'demo' | 'speed' | 'device' | 'autoFire'
> {
  appearance: Appearance;
  controller: Controller;
  announcer: Announcer;
}

type RunPart = Pick<Snapshot, 'score' | 'figures' | 'buttons' | 'prompt' | 'mirror'>;

/** All of a snapshot that can change by time alone. */
function partOfRun({ attempt: { game, run, status }, config }: Session): RunPart {
  return {
    score: status.score,
    figures: game.hud(run.state, config.display),
    buttons: game.buttons?.(run.state) ?? [],
    prompt: game.prompt?.(run.state),
    mirror: game.mirror?.(run.state),
  };
}

export function isBehind(snapshot: Snapshot | null, session: Session): boolean {
  return Object.entries(partOfRun(session)).some(
    ([name, value]) => !isEqual(value, snapshot?.[name as keyof RunPart]),
  );
}

/** Returns `before` if nothing that is shown has changed. */
export function takeSnapshot(
  before: Snapshot | null,
  session: Session,
  { appearance, controller, announcer, ...surroundings }: Surroundings,
): Snapshot {
  const { state, attempt, config, lineup, result, isLive, isRealTime } = session;
  const { game, run, table, storageLocation, isPractice, resumed } = attempt;
  const { props, callbacks, storageLocation: nextLocation, ...shownConfig } = config;
  const { text, isDark } = appearance;
  const screen = {
    ...surroundings,
    ...partOfRun(session),
    text,
    summary: result ? game.summary?.(run.state, config.display) : undefined,
  };
  // The goal quotes rule props, such as 2048's target, which read best with no digit grouping.
  const quoted = Object.entries(attempt.options).map(([name, value]) => [
    name,
    typeof value === 'number' ? text(value, { useGrouping: false }) : `${value}`,
  ]);
  const next: Snapshot = {
    ...screen,
    id: game.rules.id,
    size: game.size,
    cursor: game.cursor,
    isRealTime,
    controls: Object.keys(game.controls ?? {}),
    hasMovement: Boolean(controller.direction ?? controller.onHold),
    hasTouchArrows: Boolean(controller.direction ?? game.hasTouchArrows),
    beforeStart: attempt.beforeStart,
    lessons: game.lessons,
    scoreLabel: game.scoreLabel ?? 'score',
    config: shownConfig,
    isDark,
    look: game.look?.(config.palette, isDark),
    logo: config.labels.title === game.labels.title ? game.logo?.(config.palette) : undefined,
    settings: lineup.settings,
    state,
    isLive,
    table,
    storageLocation,
    hasTable: config.features.highScores && !isPractice,
    resumed,
    goal: text('goal', Object.fromEntries(quoted)),
    medals: game.medals,
    stakes: game.stakes?.(run.state),
    result,
    announcement: announcer.settle(screen),
  };
  // A host's storage object is never looked inside.
  return before?.storageLocation === storageLocation && isEqual(before, next) ? before : next;
}
