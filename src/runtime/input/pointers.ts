import type { Point } from '../../engine/math.js';
import { listen } from '../listen.js';
import type { Pointer } from './controls.js';
import type { Input } from './input.js';
import { isStray } from './strayTaps.js';

export type ToLogical = (position: { clientX: number; clientY: number }) => Point;

/** For while play is live. At any other time, gestures on the playfield are the page's. */
export function listenToPointers(
  stage: HTMLElement,
  toLogical: ToLogical,
  input: Input,
  takeFocus: () => void,
): () => void {
  const forward = (phase: Pointer['phase']) => (event: PointerEvent) => {
    if (phase === 'down') {
      if (event.button > 0 || isStray(event)) return;
      takeFocus();
      if (event.isTrusted) stage.setPointerCapture(event.pointerId);
    }
    const { x, y } = toLogical(event);
    input.pointer({
      id: event.pointerId,
      phase,
      x,
      y,
      isTouch: event.pointerType === 'touch',
      unitsPerPixel: toLogical({ clientX: event.clientX + 1, clientY: 0 }).x - x || 1,
    });
  };
  const prevent = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
  };
  return listen(stage, {
    pointerdown: forward('down'),
    pointermove: forward('move'),
    pointerup: forward('up'),
    pointerleave: forward('leave'),
    pointercancel: forward('leave'),
    contextmenu: prevent,
    // Even under `touch-action: none`, a quick swipe starts a fling, which swallows the next tap.
    touchmove: prevent,
  });
}
