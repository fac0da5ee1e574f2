import type { Controls } from '../../engine/input/controls.js';
import type { Direction } from '../../engine/math.js';
import type { Types } from './types.js';

export const controls: Controls<Types> = {
  keys: {},
  pad: {},
  hasTouchArrows: true,

  create(send) {
    const hop = (direction: Direction): void => send({ type: 'hop', direction });
    return { press: hop, swipe: hop, tap: () => hop('up') };
  },
};
