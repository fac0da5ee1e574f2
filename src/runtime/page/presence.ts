import type { GameState, StateChangeReason } from '../callbacks.js';
import { listen, stopAll } from '../listen.js';
import type { Session } from '../session/session.js';
import { focusedIn } from './focus.js';

/**
 * Pauses a real-time game when the player cannot see or reach it, and keeps the score when the
 * page may go.
 */
export class Presence {
  hasFocus = false;
  readonly disconnect: () => void;
  readonly #root: HTMLElement;
  readonly #session: Session;
  readonly #observer: IntersectionObserver | undefined;
  #isOnScreen = true;
  #checkedIn: GameState | undefined;

  constructor(root: HTMLElement, session: Session, onBlur: () => void) {
    const page = root.ownerDocument;
    const { run } = session.transactions;
    this.#root = root;
    this.#session = session;

    const blur = ({ relatedTarget }: FocusEvent): void => {
      if (relatedTarget && root.contains(relatedTarget as Node)) return;
      run(() => {
        this.hasFocus = false;
        onBlur();
        if (session.config.pauseOnBlur) this.#leave('blur');
      });
    };
    const focus = (): void => {
      this.hasFocus = true;
      run();
    };
    this.#observer =
      globalThis.IntersectionObserver &&
      new IntersectionObserver((entries) => {
        this.#isOnScreen = entries.at(-1)?.isIntersecting ?? true;
        run(() => this.#isOnScreen || this.#leave('offscreen'));
      });
    this.disconnect = stopAll(
      () => this.#observer?.disconnect(),
      listen(page, { visibilitychange: () => run(() => this.#checkVisibility()) }),
      listen(root, { focusin: focus, focusout: blur }),
      listen(page.defaultView ?? window, { blur, pagehide: () => session.recordSoFar() }),
    );
  }

  get isSeen(): boolean {
    return this.#isOnScreen && !this.#isPageHidden;
  }

  get #isPageHidden(): boolean {
    return this.#root.ownerDocument.visibilityState === 'hidden';
  }

  /** Asks the document, which knows before any event has said so. */
  isFocusedNow(): boolean {
    return Boolean(focusedIn(this.#root)?.ownerDocument.hasFocus());
  }

  /** It looks afresh in each state, because a run can be started or resumed while out of sight. */
  settle(): void {
    if (this.#checkedIn === this.#session.state) return;
    this.#observer?.disconnect();
    this.#observer?.observe(this.#root);
    this.#checkVisibility();
    this.hasFocus ||= this.isFocusedNow();
    this.#checkedIn = this.#session.state;
  }

  #checkVisibility(): void {
    if (!this.#isPageHidden) return;
    this.#session.recordSoFar();
    this.#leave('hidden');
  }

  #leave(reason: StateChangeReason): void {
    if (this.#session.isRealTime) this.#session.pause(reason);
  }
}
