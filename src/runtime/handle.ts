import type { GameTypes } from '../engine/types.js';
import type { GameState, HostTypes } from './callbacks.js';
import { playerQuits } from './playerQuits.js';
import type { Session } from './session/session.js';

/** What `getStatus` returns. */
export interface GameStatus<Types extends HostTypes = GameTypes> {
  /** The screen that the game is on. */
  state: GameState;
  /** The score now. */
  score: number;
  /** The level now. */
  level: number;
  /** The lives left, or `null` in a game that has none. */
  lives: number | null;
  /** The game's own statistics. */
  stats: Types['stats'];
}

/** A game's `ref`. It never asks the player first, and a call that makes no sense does nothing. */
export interface GameHandle<Types extends HostTypes = GameTypes> {
  /** Starts a run from the title or the result screen, and focuses the game. */
  start: () => void;
  /** Pauses a run. */
  pause: () => void;
  /** Resumes a paused run, and focuses the game. */
  resume: () => void;
  /** Ends the run, starts another, and focuses the game. */
  restart: () => void;
  /** Leaves the run for the title screen. */
  quit: () => void;
  /** Gives the game the keyboard. */
  focus: () => void;
  /** How things stand at this moment. */
  getStatus: () => GameStatus<Types>;
}

/** The moves between screens, for the ref or for the player. `show` brings the game to the player. */
export function movesFor(
  reason: 'ref' | 'player',
  session: Session,
  show: () => void,
): Omit<GameHandle, 'focus' | 'getStatus'> {
  const andShow = (command: 'start' | 'resume' | 'restart') => (): void => {
    // Focus comes first, so that a callback which moves it has the last word.
    if (session.can(command)) show();
    session[command](reason);
  };
  return {
    start: andShow('start'),
    resume: andShow('resume'),
    restart: andShow('restart'),
    pause: () => session.pause(reason),
    quit: () => session.quit(reason),
  };
}

export function createHandle(session: Session, focus: () => void): GameHandle {
  const handle: GameHandle = {
    ...movesFor('ref', session, focus),
    focus,
    getStatus() {
      const { score, level, lives, stats } = session.attempt.status;
      return { state: session.state, score, level, lives, stats: { ...stats } };
    },
  };
  playerQuits.set(handle, () => session.quit('player'));
  return handle;
}
