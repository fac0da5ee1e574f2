import type { GameState } from '../callbacks.js';
import type { Session } from '../session/session.js';

/** The run that is to be heard, and its state: the player's own, or the replay that they are watching. */
export function onAir({ state, attempt, watched, theatre }: Session): [run: object, GameState] {
  if (!watched) return [attempt, state];
  const showing = theatre?.showing;
  if (theatre?.viewing?.isFinished) return [showing ?? attempt, 'over'];
  return [showing ?? attempt, showing?.speed ? 'playing' : 'paused'];
}
