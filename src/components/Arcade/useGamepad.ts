import { useEffect, type RefObject } from 'react';
import { listen, stopAll } from '../../runtime/listen.js';

/** Lets a gamepad work the Arcade's own buttons. Few visitors have one, so its code waits for it. */
export function useGamepad(rootRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = rootRef.current as HTMLElement;
    async function check(): Promise<void> {
      try {
        if (navigator.getGamepads().some(Boolean)) (await import('./gamepad.js')).followPad(root);
      } catch {
        // Gamepads are missing or forbidden, or the download failed and the next focus will retry it.
      }
    }
    void check();
    return stopAll(listen(window, { gamepadconnected: check }), listen(root, { focusin: check }));
  }, [rootRef]);
}
