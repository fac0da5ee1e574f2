import type { GameState, StateChangeReason } from '../callbacks.js';
import { listen, stopAll } from '../listen.js';
import type { Session } from '../session/session.js';
import { isFocusIn } from './focus.js';

export interface Presence {
  settle(): { isSeen: boolean; hasFocus: boolean };
  /** The page has pressed a control, or with none let one go. The player is here, wherever the focus is. */
  notePress(control?: string): void;
  disconnect(): void;
}

/** A page's button takes the focus a moment after it is pressed, and that is no leaving. */
const PRESS_MS = 300;
/** Or it takes it first, and is pressed when the click is complete. */
const CLICK_MS = 1000;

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
  let pressedAt = -Infinity;
  /** It was the focus leaving that paused it. */
  let hasLeft = false;
  let checkedIn: GameState | undefined;

  function leave(reason: StateChangeReason): void {
    if (session.attempt.run.hasClock) session.pause(reason);
  }

  function checkVisibility(): void {
    if (!isPageHidden()) return;
    session.recordSoFar();
    leave('hidden');
  }

  function blur({ type, relatedTarget }: FocusEvent): void {
    if (relatedTarget && root.contains(relatedTarget as Node)) return;
    const isToButton = pressedAt > 0 && (relatedTarget as Element | null)?.localName === 'button';
    if (isToButton || (type === 'focusout' && performance.now() - pressedAt < PRESS_MS)) return;
    hasFocus = false;
    transact(() => {
      onBlur();
      const wasPlaying = session.state === 'playing';
      if (session.config.pauseOnBlur) leave('blur');
      hasLeft ||= wasPlaying && session.state === 'paused';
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
        hasLeft &&= checkedIn === 'paused';
      }
      return { isSeen: isOnScreen && !isPageHidden(), hasFocus };
    },
    notePress(control) {
      pressedAt = performance.now();
      if (!control) return;
      // The pause control must find the game as it was before its own click took the focus.
      if (hasLeft && (control !== 'pause' || pressedAt - session.changedAt < CLICK_MS))
        session.resume('ref');
      if (!hasFocus) focus();
    },
    disconnect: stopAll(
      () => observer?.disconnect(),
      listen(page, { visibilitychange: () => transact(checkVisibility) }),
      listen(root, { focusin: focus, focusout: blur }),
      listen(page.defaultView ?? window, { blur, pagehide: () => session.recordSoFar() }),
    ),
  };
}
