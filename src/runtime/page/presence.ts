import type { GameState, StateChangeReason } from '../callbacks.js';
import { listen, stopAll } from '../listen.js';
import type { Session } from '../session/session.js';
import { isFocusIn } from './focus.js';

export interface Presence {
  settle(): { isSeen: boolean; hasFocus: boolean };
  disconnect(): void;
}

/**
 * Pauses a real-time game when the player cannot see or reach it, and keeps the score when the
 * page may go.
 */
export function watchPresence(root: HTMLElement, session: Session, onBlur: () => void): Presence {
  const page = root.ownerDocument;
  const { transact } = session;
  const isPageHidden = (): boolean => page.visibilityState === 'hidden';
  let hasFocus = false;
  let isOnScreen = true;
  let checkedIn: GameState | undefined;

  function leave(reason: StateChangeReason): void {
    if (session.isRealTime) session.pause(reason);
  }

  function checkVisibility(): void {
    if (!isPageHidden()) return;
    session.recordSoFar();
    leave('hidden');
  }

  function blur({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && root.contains(relatedTarget as Node)) return;
    hasFocus = false;
    transact(() => {
      onBlur();
      if (session.config.pauseOnBlur) leave('blur');
    });
  }

  function focus(): void {
    hasFocus = true;
    transact();
  }

  const observer =
    globalThis.IntersectionObserver &&
    new IntersectionObserver((entries) => {
      isOnScreen = entries.at(-1)?.isIntersecting ?? true;
      transact(() => isOnScreen || leave('offscreen'));
    });

  return {
    settle() {
      // It looks afresh in each state, because a run can be started or resumed while out of sight.
      if (checkedIn !== session.state) {
        observer?.disconnect();
        observer?.observe(root);
        checkVisibility();
        hasFocus ||= isFocusIn(root);
        checkedIn = session.state;
      }
      return { isSeen: isOnScreen && !isPageHidden(), hasFocus };
    },
    disconnect: stopAll(
      () => observer?.disconnect(),
      listen(page, { visibilitychange: () => transact(checkVisibility) }),
      listen(root, { focusin: focus, focusout: blur }),
      listen(page.defaultView ?? window, { blur, pagehide: () => session.recordSoFar() }),
    ),
  };
}
