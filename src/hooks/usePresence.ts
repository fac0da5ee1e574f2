import type { GameState, StateChangeReason } from '../engine/callbacks.js';
import type { Input } from '../engine/input/input.js';
import { focusedIn } from '../engine/input/menus.js';
import { listen, stopAll } from '../engine/listen.js';
import type { Session } from '../engine/session/session.js';
import { useBrowserLayoutEffect } from './useLatest.js';
import { useSteadyState } from './useSteadyState.js';

/**
 * Pauses a real-time game when the player cannot see or reach it, and keeps the score when the
 * page may go.
 */
export function usePresence(
  root: HTMLElement,
  session: Session,
  input: Input,
  state: GameState,
): { isSeen: boolean; hasFocus: boolean } {
  const [isOnScreen, setOnScreen] = useSteadyState(true);
  const [isPageHidden, setPageHidden] = useSteadyState(false);
  const [hasFocus, setFocus] = useSteadyState(false);

  // It starts afresh in each state, because a run can be started or resumed while out of sight.
  useBrowserLayoutEffect(() => {
    const page = root.ownerDocument;

    function leave(reason: StateChangeReason): void {
      if (session.isRealTime) session.pause(reason);
    }
    function onVisibilityChange(): void {
      const isHidden = page.visibilityState === 'hidden';
      setPageHidden(isHidden);
      if (!isHidden) return;
      session.recordSoFar();
      leave('hidden');
    }
    function onBlur({ relatedTarget }: FocusEvent): void {
      if (relatedTarget && root.contains(relatedTarget as Node)) return;
      setFocus(false);
      input.releaseAll();
      if (session.config.pauseOnBlur) leave('blur');
    }

    const observer =
      globalThis.IntersectionObserver &&
      new IntersectionObserver((entries) => {
        const isSeen = entries.at(-1)?.isIntersecting ?? true;
        setOnScreen(isSeen);
        if (!isSeen) leave('offscreen');
      });
    observer?.observe(root);
    onVisibilityChange();
    if (page.hasFocus() && focusedIn(root)) setFocus(true);
    return stopAll(
      () => observer?.disconnect(),
      listen(page, { visibilitychange: onVisibilityChange }),
      listen(root, { focusin: () => setFocus(true), focusout: onBlur }),
      listen(page.defaultView ?? window, { blur: onBlur, pagehide: () => session.recordSoFar() }),
    );
  }, [root, session, input, state, setOnScreen, setPageHidden, setFocus]);

  return { isSeen: isOnScreen && !isPageHidden, hasFocus };
}
