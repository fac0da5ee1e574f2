import { toTilt } from '../../engine/tilt.js';
import type { Game } from '../../runtime/game.js';
import * as PAD from '../../runtime/input/padButtons.js';
import { steering } from '../../runtime/input/steering.js';
import { pointAt } from './net.js';
import { isOnField, scorpionNear } from './scorpions.js';
import { TOUCH_SNAP } from './tuning.js';
import type { Types } from './types.js';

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
      // It also hides what it points at, so a touch near a scorpion counts as a touch on it.
      const snapped = isTouch
        ? scorpionNear(hunt.scorpions, pointer, TOUCH_SNAP * pointer.unitsPerPixel)
        : undefined;
      const isInside = phase !== 'leave' && isOnField(pointer);
      if (snapped || isInside) {
        send(pointAt(snapped ?? pointer));
        if (phase === 'down') send({ type: 'swing' });
      } else if (isHeldByMouse) send({ type: 'withdraw' });
      isHeldByMouse = isInside && !isTouch;
    },
  };
};
