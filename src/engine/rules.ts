import type { Point } from './math.js';
import type { Random } from './random.js';

export const STEPS_PER_SECOND = 60;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
/** How hard a game is. Each difficulty has its own high-score table. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The types that one game's rules are written in. */
export interface RuleTypes {
  state: unknown;
  action: unknown;
  /** Includes the game's `CommonEvent`s. */
  event: { type: string };
  /** The rule props, validated. */
  options: object;
  stats: object;
}

export type Scored<Reason> = {
  type: 'score';
  score: number;
  delta: number;
  reason: Reason;
  /** Where a view should show it. */
  at?: Point;
};

/** The events that the shell turns into callbacks and announcements. */
export type CommonEvent<Reason = string, Cause = string> =
  | Scored<Reason>
  | { type: 'levelUp'; level: number }
  | { type: 'lifeLost'; lives: number; cause: Cause }
  | { type: 'win' };

export interface Context<Event> {
  random: Random;
  emit(event: Event): void;
}

export interface Summary<Stats = object> {
  score: number;
  level: number;
  lives: number | null;
  stats: Stats;
  over: boolean;
  /** The run counts as won, however it ends. */
  won?: boolean;
  /** The game helped the player, and the score is marked so. */
  assisted?: boolean;
}

export type Options<Types extends RuleTypes> = Types['options'] & { difficulty: Difficulty };

/** Rules own plain JSON state and change it in place. They know no DOM, clock, sound or words. */
export interface Rules<Types extends RuleTypes = RuleTypes> {
  create(options: Options<Types>, random: Random): Types['state'];
  /** Applies what the player did. */
  act(state: Types['state'], action: Types['action'], context: Context<Types['event']>): void;
  /** Advances 1/60 s. A turn-based game has none, and so sleeps between moves. */
  tick?(state: Types['state'], context: Context<Types['event']>): void;
  /** Called on every step. `stats` must be a new object, because the host receives it. */
  summarize(state: Types['state']): Summary<Types['stats']>;
}

/** Changes the score, never to below 0, and reports the change that was really made. */
export function award<Reason extends string>(
  state: { score: number },
  points: number,
  reason: Reason,
  context: { emit(event: Scored<NoInfer<Reason>>): void },
  at?: Point,
): void {
  const delta = Math.max(points, -state.score);
  if (delta === 0) return;
  state.score += delta;
  context.emit({ type: 'score', score: state.score, delta, reason, at });
}
