import { SKILLS, type CreateBot } from '../../../src/engine/bot.js';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { createBot } from '../../../src/games/coding-wizard/bot.js';
import type { Types } from '../../../src/games/coding-wizard/types.js';
import { atEachSkill, SKILL_NAMES, type Balance, type Strategy } from '../../balance/players.js';
import { scoreRatio } from '../../balance/targets.js';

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

/** The bot walks and casts its specials as ever, but leaves the aiming to `opening`. */
const notAiming =
  (opening: Action): CreateBot<Types> =>
  (skill, random) => {
    const bot = createBot(skill, random);
    return (world, send) => {
      if (world.steps === 0) send(opening);
      bot(world, (action) => /^(aim|stopAiming)/.test(action.type) || send(action));
    };
  };

const BY_HAND = ', aiming by hand';
const HOLDING_FIRE = 'newcomer, holding fire';
/** Each of the first must score no more than the second. */
const CHOICES = [
  ...SKILL_NAMES.map((skill) => [skill, skill + BY_HAND]),
  [HOLDING_FIRE, `newcomer${BY_HAND}`],
];

export const balance: Balance<Types> = {
  bots: {
    // The game is balanced for one thumb, so that is how the plain bots play.
    ...atEachSkill(notAiming({ type: 'startAutoFire' })),
    ...atEachSkill(createBot, BY_HAND),
    [HOLDING_FIRE]: (random) => notAiming({ type: 'aimNearest' })(SKILLS.newcomer, random),
  },
  mindless: {
    'standing, with auto-fire': () => ({ type: 'startAutoFire' }),
    'mowing, with auto-fire': walking(MOWING, 40, 'startAutoFire', 'scroll'),
    'circles, holding fire, new maps': walking(CIRCLE, 40, 'aimNearest', 'newMap'),
    'wide circles, holding fire, new maps': walking(CIRCLE, 110, 'aimNearest', 'scroll', 'newMap'),
    'holding everything': walking(CIRCLE, 110, 'aimNearest', 'special', 'scroll', 'newMap'),
  },
  sights: (_world, events) =>
    events.map(({ type, kind }) =>
      type === 'offered' ? type : /destroyed|collected/.test(type) && kind,
    ),
  targets: [
    {
      name: 'Aiming by hand ÷ not aiming, at its worst over skills and difficulties',
      measure: (results) =>
        Math.min(
          ...DIFFICULTIES.flatMap((level) =>
            CHOICES.map(([other, byHand]) => scoreRatio(results, byHand, other, level)),
          ),
        ),
      least: 1,
    },
  ],
};
