import type { Source } from '../source.js';
import type { Session } from './session.js';

/** The player's own run, as the playfield sees it. */
export function liveSource(session: Session): Source {
  return {
    get game() {
      return session.attempt.game;
    },
    get run() {
      return session.attempt.run;
    },
    get isTitle() {
      return session.isRecalled || (session.state === 'ready' && !session.isWaiting);
    },
    get speed() {
      return session.attempt.run.hasClock && session.isLive ? session.speed : 0;
    },
    get isFrozen() {
      const { state, isRealTime, attempt } = session;
      // A run that was cut short stands where it was, like a paused one.
      return state === 'ready' || (isRealTime && state !== 'playing' && !attempt.status.over);
    },
    step: () => session.tick(),
  };
}
