import { times } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { STEPS_PER_SECOND, type Difficulty } from '../../engine/rules.js';
import { isRiver } from './lanes.js';
import {
  FIRST_LEVEL,
  HOMES,
  LANES,
  LEAST_GAP,
  LONG_AGO,
  LOOP,
  ROWS,
  SHORT_FLOAT,
  TRAFFIC_GROWTH,
  TUNING,
} from './tuning.js';
import type { Crossing, Lane, Mover } from './types.js';

/** A new value for `Mover.dive`. */
export function nextDive(difficulty: Difficulty, random: Random): number {
  return -random.integer(...TUNING[difficulty].afloat);
}

function createLane(row: number, level: number, difficulty: Difficulty, random: Random): Lane {
  const plan = LANES[row];
  if (!plan || (row === ROWS.bank && level < FIRST_LEVEL.bankSnake)) {
    return { speed: 0, offset: 0, movers: [] };
  }
  const { kind, thinsAt = [], opening } = plan;
  const { pace, thinning, extraLength } = TUNING[difficulty];
  const length = plan.length + (isRiver(row) && plan.length <= SHORT_FLOAT ? extraLength : 0);
  const climbed = level - 1;
  const count =
    opening?.[climbed] ??
    plan.count - thinsAt.filter((from) => from <= 1 + climbed * thinning).length;
  const growth = (TRAFFIC_GROWTH.gain * climbed) / (climbed + TRAFFIC_GROWTH.levels);

  // Each mover keeps to its own share of the loop, which bounds both the gaps and the waits.
  const share = LOOP / count;
  const slack = share - length - (isRiver(row) ? LEAST_GAP.river : LEAST_GAP.road);
  const movers = times(count, (index) => {
    const mover: Mover = { kind, length, at: index * share + random.between(0, slack) };
    // The first waits are cut short at random, so that the groups start out of step.
    if (kind === 'turtles') mover.dive = Math.floor(nextDive(difficulty, random) * random.next());
    if (kind === 'racer' && level === 1) mover.leftAt = LONG_AGO;
    return mover;
  });
  const speed = (plan.speed * pace * (row > ROWS.bank ? 1 + growth : 1)) / STEPS_PER_SECOND;
  return { speed, offset: random.between(0, LOOP), movers };
}

/** The parts of the state that each level makes afresh. */
export function createLevel(
  level: number,
  difficulty: Difficulty,
  random: Random,
): Pick<Crossing, 'level' | 'lanes' | 'homes' | 'visitor' | 'companionWait'> {
  const lanes = times(ROWS.verge + 1, (row) => createLane(row, level, difficulty, random));
  const anyIn = (row: number): Mover => random.pick((lanes[row] as Lane).movers);
  anyIn(ROWS.companion).passenger = 'companion';
  // In the first level that has one, it is a latecomer.
  if (level > FIRST_LEVEL.crocodiles) anyIn(ROWS.crocodile).kind = 'crocodile';
  if (level >= FIRST_LEVEL.logSnake) anyIn(ROWS.longLogs).passenger = 'snake';
  return { level, lanes, homes: HOMES.map(() => false), visitor: null, companionWait: null };
}
