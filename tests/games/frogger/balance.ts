import type { Direction } from '../../../src/engine/math.js';
import type { Types } from '../../../src/games/frogger/types.js';
import type { Balance, Strategy } from '../../balance/players.js';

const hopping =
  (directions: Direction[], gap: number): Strategy<Types> =>
  (step) =>
    step % gap
      ? undefined
      : { type: 'hop', direction: directions[(step / gap) % directions.length] };

const NEWS = ['homed', 'pickedUp', 'flyCame', 'crocodileCame', 'extraLife'];

export const balance: Balance<Types> = {
  mindless: {
    'always forward': hopping(['up'], 1),
    'forward once a second': hopping(['up'], 60),
    'side to side on the verge': hopping(['left', 'right'], 9),
    'in and out of the first lane': hopping(['up', 'down'], 9),
  },
  sights: (_state, events) =>
    events.map(({ type, kind }) => (NEWS.includes(type) && type) || (type === 'joined' && kind)),
};
