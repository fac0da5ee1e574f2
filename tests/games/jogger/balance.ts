import { DIRECTIONS, type Direction } from '../../../src/engine/math.js';
import type { Types } from '../../../src/games/jogger/types.js';
import type { Balance, Strategy } from '../../balance/players.js';

const turning =
  (directions: Direction[], gap: number): Strategy<Types> =>
  (step) => ({ type: 'steer', direction: directions[Math.floor(step / gap) % directions.length] });

export const balance: Balance<Types> = {
  mindless: {
    'any way, twice a second': (step, random) =>
      step % 30 ? undefined : { type: 'steer', direction: random.pick(DIRECTIONS) },
    'round a block': turning(['right', 'down', 'left', 'up'], 40),
    'to and fro': turning(['left', 'right'], 12),
    'down and right, by turns': turning(['down', 'right'], 1),
  },
  sights: ({ vehicles }, events) => [
    ...vehicles.map(({ kind, waiting }) => !waiting && kind),
    ...events.map(
      (event) =>
        (event.type === 'passed' && event.type) || (event.type === 'collected' && event.kind),
    ),
  ],
};
