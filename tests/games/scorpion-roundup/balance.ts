import type { Types } from '../../../src/games/scorpion-roundup/types.js';
import type { Balance, Strategy } from '../../balance/players.js';
import { medianOf } from '../../balance/targets.js';

/** Between the first two lanes, between the next two, and on the last. */
const THREE_SPOTS = [104, 192, 258];
/** Easy's hoop covers three lanes at once. */
const TWO_SPOTS = [126, 236];

/** Taps down the middle of the field, one spot after another. */
const tapping =
  (spots: number[], gap: number): Strategy<Types> =>
  (step) => {
    const y = spots[Math.floor(step / gap) % spots.length];
    if (step % gap === 0) return { type: 'point', x: 240, y };
    return step % gap === 1 ? { type: 'swing' } : undefined;
  };

export const balance: Balance<Types> = {
  mindless: {
    'three spots, ten taps a second': tapping(THREE_SPOTS, 6),
    'three spots, in time with the net': tapping(THREE_SPOTS, 21),
    'two spots, in time with the net': tapping(TWO_SPOTS, 15),
    'three spots, swinging at every step': (step) =>
      step % 21 ? { type: 'swing' } : tapping(THREE_SPOTS, 21)(step),
    'swinging while sweeping the lanes': (step) =>
      step % 30 ? { type: 'swing' } : { type: 'steer', x: 0, y: step % 60 ? -16 : 16 },
    'tapping anywhere': (step, random) =>
      step % 2
        ? { type: 'swing' }
        : { type: 'point', x: random.integer(0, 480), y: random.integer(82, 258) },
  },
  sights: (_hunt, events) => events.map(({ type }) => /^(golden|swarm)/.test(type) && type),
  targets: [
    {
      name: "The newcomer's first loss, s",
      measure: ({ of }) => medianOf(of('newcomer', 'normal'), 'firstLoss'),
      most: 90,
    },
  ],
};
