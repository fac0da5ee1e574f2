import type { Direction } from '../../engine/math.js';
import type { Menus } from '../../runtime/input/controls.js';
import { focusedIn } from '../../runtime/page/focus.js';

function primaryIn(root: HTMLElement): HTMLElement | null {
  return root.querySelector('.coinop-primary');
}

/** Walks a gamepad through the buttons and sliders on show. */
function moveFocus(root: HTMLElement, direction: Direction): void {
  const step = direction === 'right' || direction === 'down' ? 1 : -1;
  const focused = focusedIn(root) as HTMLInputElement | null;
  const isSideways = direction === 'left' || direction === 'right';
  if (isSideways && focused?.type === 'range') {
    if (step > 0) focused.stepUp();
    else focused.stepDown();
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const stops = [...root.querySelectorAll<HTMLElement>('button, [type=range]')].filter(
    (element) => element.offsetParent,
  );
  const index = stops.indexOf(focused as HTMLElement);
  const next = index < 0 ? primaryIn(root) : stops.at((index + step) % stops.length);
  next?.focus({ focusVisible: true } as FocusOptions);
}

/** How keys and a gamepad work the menus inside `root`. */
export function menusIn(root: HTMLElement): Menus {
  return {
    pressPrimary: () => primaryIn(root)?.click(),
    pressFocused() {
      const focused = focusedIn(root);
      (focused?.localName === 'button' ? focused : primaryIn(root))?.click();
    },
    moveFocus: (direction) => moveFocus(root, direction),
  };
}
