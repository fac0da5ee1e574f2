import type { Result } from '../callbacks.js';
import type { Appearance } from '../drawing/view.js';
import type { Config } from '../props/config.js';
import type { Attempt } from '../session/attempt.js';

/** How the player's day stands. */
export interface Standing {
  /** No other run can be begun today. */
  isSpent: boolean;
  /** The streak, and the tries left or the time of the next game, a line each. */
  note: string;
}

/** The `daily` prop, as a session sees it. Without that prop it changes and refuses nothing. */
export interface Daily {
  /** The props for the coming run, with the day as their seed. */
  terms(): Config | undefined;
  refuses(command: 'start' | 'restart' | 'quit'): boolean;
  /** Keeps a run's result, or its result so far, and fills in the streak. */
  enter(attempt: Attempt, result: Result): void;
  /** Counts a run that has begun, and moves between the title and the day's result. */
  settle(appearance: Appearance): Standing | undefined;
  /** The game has left the page, for now. */
  sleep(): void;
}
