import type { Types } from '../../../src/games/coding-wizard/types.js';
import type { Balance, Strategy } from '../../balance/players.js';

type Action = Types['action'];

const CIRCLE = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];
/** To and fro across the map, a little lower each time, for fresh ground. */
const MOWING = [...Array(6).fill([1, 0]), [0, 1], ...Array(6).fill([-1, 0]), [0, 1]];

/** Walks each way for `gap` steps. In the steps between turns, it makes `others` over and over. */
const walking =
  (ways: number[][], gap: number, ...others: Action['type'][]): Strategy<Types> =>
  (step) => {
    if (step % gap) return { type: others[step % others.length] } as Action;
    const [x, y] = ways[(step / gap) % ways.length];
    return { type: 'steer', x: x * 16, y: y * 16 };
  };

export const balance: Balance<Types> = {
  mindless: {
    'standing, with auto-fire': () => ({ type: 'startAutoFire' }),
    'circles, fire held, new maps': walking(CIRCLE, 40, 'aimNearest', 'newMap'),
    'wide circles, auto-fire, scrolls, new maps': walking(CIRCLE, 100, 'startAutoFire', 'scroll', 'newMap'),
    'mowing, with auto-fire': walking(MOWING, 40, 'startAutoFire', 'scroll'),
    'holding everything': walking(CIRCLE, 70, 'aimNearest', 'special', 'scroll', 'newMap', 'startAutoFire'),
  },
  sights: (_world, events) =>
    events.map((event) => ['destroyed', 'collected'].includes(event.type) && event.kind),
};
