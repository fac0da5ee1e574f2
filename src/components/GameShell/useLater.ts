import { useState, type ComponentType } from 'react';
import type { Commands } from '../../runtime/commands.js';
import { listen, stopAll } from '../../runtime/listen.js';
import { useBrowserLayoutEffect } from '../common/useBrowserLayoutEffect.js';

/**
 * Loads what a still title screen has no use for, once a visitor comes near or a run begins. If
 * that fails, the next approach tries again. Returns the part of it that is a component.
 */
export function useLater(
  root: HTMLElement,
  commands: Commands,
  hasBegun: boolean,
): ComponentType | undefined {
  const [loaded, setLoaded] = useState<{ Trimmings: ComponentType }>();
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
    if (hasBegun || loaded) load();
    return stopAll(listen(root, { pointerover: load, focusin: load }), () => {
      isWanted = false;
      unequip?.();
    });
  }, [root, commands, hasBegun, loaded]);
  return loaded?.Trimmings;
}
