import type { Direction } from '../math.js';

/** The focused element, looking inside the shadow root that `root` may be in. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const focused = (root.getRootNode() as Document | ShadowRoot).activeElement;
  return root.contains(focused) ? (focused as HTMLElement) : null;
}

/** Presses the open menu's leading button. */
export function pressPrimary(root: HTMLElement): void {
  root.querySelector<HTMLElement>('.coinop-primary')?.click();
}

export function pressFocused(root: HTMLElement): void {
  const focused = focusedIn(root);
  if (focused?.localName === 'button') focused.click();
  else pressPrimary(root);
}

/** Walks a gamepad through the buttons and sliders on show. */
export function moveFocus(root: HTMLElement, direction: Direction): void {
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
  const next =
    index < 0
      ? root.querySelector<HTMLElement>('.coinop-primary')
      : stops.at((index + step) % stops.length);
  next?.focus({ focusVisible: true } as FocusOptions);
}
