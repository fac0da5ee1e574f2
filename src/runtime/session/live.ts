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
      const { state, attempt, isWaiting } = session;
      // A result that is recalled has no run of its own to show.
      return state === 'over' ? !attempt.endedBy : state === 'ready' && !isWaiting;
    },
    get speed() {
      return session.attempt.hasClock && session.isLive ? session.speed : 0;
    },
    get isFrozen() {
      const { state, isRealTime, attempt } = session;
      // A run that was cut short stands where it was, like a paused one.
      return state === 'ready' || (isRealTime && state !== 'playing' && !attempt.status.over);
    },
    step: () => session.tick(),
  };
}
