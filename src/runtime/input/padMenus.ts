import type { Direction } from '../../engine/math.js';
import { focusedIn } from '../page/focus.js';
import type { Menus } from './controls.js';
import * as PAD from './padButtons.js';
import type { PadButton } from './padState.js';

export const isConfirm = (button: PadButton): boolean => button === PAD.a || button === PAD.start;

export function showFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ focusVisible: true } as FocusOptions);
}

export function pressFocused(root: HTMLElement, menus: Menus): void {
  const focused = focusedIn(root);
  (focused?.localName === 'button' ? focused : menus.primary())?.click();
}

/** Walks a gamepad through the buttons and sliders on show. */
export function moveFocus(root: HTMLElement, menus: Menus, direction: Direction): void {
  const step = direction === 'right' || direction === 'down' ? 1 : -1;
  const focused = focusedIn(root) as HTMLInputElement | null;
  const isSideways = direction === 'left' || direction === 'right';
  if (isSideways && focused?.type === 'range') {
    if (step > 0) focused.stepUp();
    else focused.stepDown();
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const stops = [...menus.stops()].filter((element) => element.offsetParent);
  const index = stops.indexOf(focused as HTMLElement);
  showFocus(
    index < 0 ? (menus.primary() ?? stops.at(-1)) : stops.at((index + step) % stops.length),
  );
}
