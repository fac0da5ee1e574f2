import type { Size } from '../engine/math.js';
import type { Announcement, Announcer } from './announcer.js';
import type { GameState, Result } from './callbacks.js';
import type { DemoState } from './demo/switch.js';
import type { Appearance } from './drawing/view.js';
import { isEqual } from './equality.js';
import type { BarButton, Figure, Mirror, Prompt, Summary } from './hud.js';
import type { Controller } from './input/controls.js';
import type { Device } from './input/devices.js';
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

  /** The common props. */
  config: Omit<Config, 'props' | 'callbacks' | 'storageLocation'>;
  text: Text;
  isDark: boolean;
  device: Device;
  settings: Settings;

  state: GameState;
  /** Input goes to the game rather than to a menu. */
  isLive: boolean;
  /** The player has asked for a new game, and has yet to confirm it. */
  isAsking: boolean;
  demo: DemoState;
  /** The demo has loaded, and is on the playfield. */
  isDemoShown: boolean;
  /** How fast the playfield needs steps. At 0 it needs no frames. */
  speed: number;

  table: Attempt['table'];
  storageLocation: StorageLocation;
  isPractice: boolean;
  resumed: boolean;
  /** The rule props as strings, so that the goal quotes them with no digit grouping. */
  goalValues: Record<string, string>;

  score: number;
  figures: Figure[];
  buttons: BarButton[];
  prompt: Prompt | undefined;
  mirror: Mirror | undefined;
  result: Result | null;
  summary: Summary | undefined;
  announcement: Announcement;
}>;

/** What a snapshot takes from outside the session. */
interface Surroundings extends Pick<
  Snapshot,
  'isAsking' | 'demo' | 'isDemoShown' | 'speed' | 'device'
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
  const quoted = Object.entries(attempt.options).map(([name, value]) => [name, `${value}`]);
  const next: Snapshot = {
    ...screen,
    id: game.rules.id,
    size: game.size,
    cursor: game.cursor,
    isRealTime,
    controls: Object.keys(game.controls ?? {}),
    hasMovement: Boolean(controller.direction ?? controller.onHold),
    hasTouchArrows: Boolean(controller.direction ?? game.hasTouchArrows),
    config: shownConfig,
    isDark,
    settings: lineup.settings,
    state,
    isLive,
    table,
    storageLocation,
    isPractice,
    resumed,
    goalValues: Object.fromEntries(quoted),
    result,
    announcement: announcer.settle(screen),
  };
  // A host's storage object is never looked inside.
  return before?.storageLocation === storageLocation && isEqual(before, next) ? before : next;
}
