import { toTilt } from '../../engine/tilt.js';
import type { Point } from '../../engine/math.js';
import type { Game } from '../../runtime/game.js';
import type { Pointer } from '../../runtime/input/controls.js';
import * as PAD from '../../runtime/input/padButtons.js';
import { steering } from '../../runtime/input/steering.js';
import { pointAt } from './net.js';
import { distanceTo, isOnField } from './scorpions.js';
import { TOUCH_SNAP } from './tuning.js';
import type { Scorpion, Types } from './types.js';

/** A finger hides what it points at, so a touch near a scorpion counts as a touch on it. */
function snap(touch: Pointer, scorpions: Scorpion[]): Point | undefined {
  return scorpions
    .filter((scorpion) => distanceTo(scorpion, touch) <= TOUCH_SNAP * touch.unitsPerPixel)
    .sort((a, b) => distanceTo(a, touch) - distanceTo(b, touch))[0];
}

export const controls: Game<Types>['controls'] = {
  swing: { keys: ['Space'], pad: [PAD.a, PAD.rt] },
};

export const input: Game<Types>['input'] = (send, hunt) => {
  /** A mouse that is only lying about must not take the net from the keys or the pad. */
  let isHeldByMouse = false;

  return {
    press: () => send({ type: 'swing' }),

    onHold: steering({
      steer(vector) {
        isHeldByMouse = false;
        send({ type: 'steer', ...toTilt(vector) });
      },
    }),

    pointer(pointer) {
      const { phase, isTouch } = pointer;
      // A finger's tremble would pull the net off the scorpion that it snapped to.
      if (isTouch && phase !== 'down') return;
      const snapped = isTouch ? snap(pointer, hunt.scorpions) : undefined;
      const isInside = phase !== 'leave' && isOnField(pointer);
      if (snapped || isInside) {
        send(pointAt(snapped ?? pointer));
        if (phase === 'down') send({ type: 'swing' });
      } else if (isHeldByMouse) send({ type: 'withdraw' });
      isHeldByMouse = isInside && !isTouch;
    },
  };
};
