import type { GameState } from '../callbacks.js';
import type { Session } from './session.js';

/** "End this game and start a new one?" Any change of state closes it. */
export interface NewGameQuestion {
  isOpen(): boolean;
  /** Starts a new game at once, unless that would end one. */
  ask(): void;
  cancel(): void;
}

export function createQuestion(session: Session): NewGameQuestion {
  let askedIn: GameState | undefined;
  let askedOnScreen: number | undefined;
  const isOpen = (): boolean => askedOnScreen === session.screenCount;
  return {
    isOpen,
    ask() {
      const { state, config, attempt } = session;
      if (config.paused || isOpen()) return;
      const hasNothingToLose = state === 'over' || (state === 'ready' && !attempt.resumed);
      if (hasNothingToLose) return session.start('player');
      if (!session.can('restart')) return;
      session.transact(() => {
        session.pause('player');
        askedIn = state;
        askedOnScreen = session.screenCount;
      });
    },
    cancel: () =>
      session.transact(() => {
        if (askedIn === 'playing') session.resume('player');
        askedOnScreen = undefined;
      }),
  };
}
