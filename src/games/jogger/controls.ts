import { directionOf, type Direction } from '../../engine/math.js';
import type { Game } from '../../runtime/game.js';
import type { Types } from './types.js';
import { STRIP_HEIGHT } from './view/strip.js';

export const input: Game<Types>['input'] = (send, state) => {
  const steer = (direction: Direction): void => send({ type: 'steer', direction });
  return {
    direction: steer,
    chainsSwipes: true,
    tap: ({ x, y }) => steer(directionOf(x - state.jogger.x, y - STRIP_HEIGHT - state.jogger.y)),
  };
};
