import type { GameState } from '../callbacks.js';
import type { Session } from './session.js';

/** "End this game and start a new one?" Any change of state closes it. */
export class NewGameQuestion {
  readonly #session: Session;
  #asked: { state: GameState; screenCount: number } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get isOpen(): boolean {
    return this.#asked?.screenCount === this.#session.screenCount;
  }

  /** Starts a new game at once, unless that would end one. */
  ask(): void {
    const session = this.#session;
    const { state, config, attempt } = session;
    if (config.paused || this.isOpen) return;
    if (state === 'over' || (state === 'ready' && !attempt.resumed)) return session.start('player');
    session.transactions.run(() => {
      session.pause('player');
      this.#asked = { state, screenCount: session.screenCount };
    });
  }

  cancel(): void {
    this.#session.transactions.run(() => {
      if (this.#asked?.state === 'playing') this.#session.resume('player');
      this.#asked = undefined;
    });
  }
}
