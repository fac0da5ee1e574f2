import { useRef, useState } from 'react';
import type { Commands } from '../../runtime/commands.js';
import { listen, stopAll } from '../../runtime/listen.js';
import { focusedIn } from '../../runtime/page/focus.js';
import { useBrowserLayoutEffect } from '../../hooks/common/useBrowserLayoutEffect.js';
import type { Later } from './shell.js';

/**
 * Loads what a still title screen has no use for, once a visitor comes near or a run begins. If
 * that fails, the next approach tries again.
 */
export function useLater(
  root: HTMLElement,
  commands: Commands,
  hasBegun: boolean,
): Later | undefined {
  const [loaded, setLoaded] = useState<Later>();
  const loader = useRef<() => unknown>(null);
  useBrowserLayoutEffect(() => {
    let isWanted = true;
    let unequip: (() => void) | undefined;
    const load = (): unknown =>
      unequip ??
      import('./later.js').then(
        (later) => {
          if (!isWanted) return;
          unequip ??= later.equip(root, commands);
          // In jsdom there is nothing to see, and a late render would be reported as outside `act`.
          if (root.offsetWidth) setLoaded(later);
        },
        () => {},
      );
    loader.current = load;
    return stopAll(listen(root, { pointerover: load, focusin: load }), () => {
      isWanted = false;
      unequip?.();
    });
  }, [root, commands]);
  // This is apart, since to equip the game afresh would lose what that keeps, such as the scroll position.
  useBrowserLayoutEffect(() => {
    if (hasBegun || loaded || focusedIn(root)) loader.current?.();
  }, [root, hasBegun, loaded]);
  return loaded;
}
