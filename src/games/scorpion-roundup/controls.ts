import { PAD, type Controls, type Pointer } from '../../engine/input/controls.js';
import type { Point } from '../../engine/math.js';
import { distanceTo, isOnField } from './scorpions.js';
import { TOUCH_SNAP } from './tuning.js';
import type { Scorpion, Types } from './types.js';

/** A finger hides what it points at, so a touch near a scorpion counts as a touch on it. */
function snap(touch: Pointer, scorpions: Scorpion[]): Point | undefined {
  return scorpions
    .filter((scorpion) => distanceTo(scorpion, touch) <= TOUCH_SNAP * touch.unitsPerPixel)
    .sort((a, b) => distanceTo(a, touch) - distanceTo(b, touch))[0];
}

export const controls: Controls<Types> = {
  keys: { swing: ['Space'] },
  pad: { swing: [PAD.a, PAD.rt] },
  hasTouchArrows: false,
  // The net is drawn a frame behind the pointer, and not at all beside a letterboxed playfield.
  cursor: 'crosshair',

  create(send, hunt) {
    /** A mouse that is only lying about must not take the net from the keys or the pad. */
    let isHeldByMouse = false;

    return {
      press(control) {
        if (control === 'swing') send({ type: 'swing' });
      },

      steer({ x, y }) {
        isHeldByMouse = false;
        send({ type: 'steer', x, y });
      },

      pointer(pointer) {
        const { phase, isTouch } = pointer;
        // A finger's tremble would pull the net off the scorpion that it snapped to.
        if (isTouch && phase !== 'down') return;
        const snapped = isTouch ? snap(pointer, hunt.scorpions) : undefined;
        const isInside = phase !== 'leave' && isOnField(pointer);
        if (snapped || isInside) {
          const { x, y } = snapped ?? pointer;
          send({ type: 'point', x: Math.round(x), y: Math.round(y) });
          if (phase === 'down') send({ type: 'swing' });
        } else if (isHeldByMouse) send({ type: 'withdraw' });
        isHeldByMouse = isInside && !isTouch;
      },
    };
  },
};
