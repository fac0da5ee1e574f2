import type { Controls } from '../../engine/input/controls.js';
import { directionOf, type Direction } from '../../engine/math.js';
import type { Types } from './types.js';
import { STRIP_HEIGHT } from './view/strip.js';

export const controls: Controls<Types> = {
  keys: {},
  pad: {},
  hasTouchArrows: true,

  create(send, state) {
    const steer = (direction: Direction): void => send({ type: 'steer', direction });
    return {
      press: steer,
      swipe: steer,
      chainsSwipes: true,
      tap: ({ x, y }) => steer(directionOf(x - state.jogger.x, y - STRIP_HEIGHT - state.jogger.y)),
    };
  },
};
