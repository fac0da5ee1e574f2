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
      return session.state === 'ready';
    },
    get speed() {
      return session.isRealTime && session.state === 'playing' ? session.lineup.settings.speed : 0;
    },
    get isFrozen() {
      return session.state === 'ready' || (session.isRealTime && session.state === 'paused');
    },
    step: () => session.tick(),
  };
}
