import { inkOn } from '../../runtime/drawing/colour.js';
import { colour } from '../../runtime/drawing/cssColour.js';

/**
 * Makes the text on the accent black or white, whichever has more contrast. `element` has the
 * accent as its `outline-color`, with a transition, so that `transitionend` tells of any change.
 */
export function contrastWithAccent(element: HTMLElement): void {
  const accent = colour.parse(getComputedStyle(element).outlineColor) ?? '';
  element.style.setProperty('--_on-accent', inkOn(accent));
}
