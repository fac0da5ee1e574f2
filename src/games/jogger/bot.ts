import type { CreateBot } from '../../engine/bot.js';
import { DIRECTIONS, distanceBetween, times, type Direction } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { paceOf, steer, stride } from './jogger.js';
import { hopsTo, junctionAt, least, nextJunction, OPPOSITE, openJunctions } from './streets.js';
import { moveTraffic } from './traffic.js';
import { TRAFFIC } from './tuning.js';
import type { City, Jog, Junction, Runner, Types } from './types.js';
import { clearance, type Body } from './vehicles.js';

/**
 * The bot pictures the near future as this many moments, `MOMENT_STEPS` apart. What ends a good
 * player's run is being shut in between two vehicles, so one who seldom errs also looks further.
 */
const MOMENTS = { near: 9, far: 15 };
const FARSIGHTED_ERROR_RATE = 0.05;
const MOMENT_STEPS = 6;
/** It makes up its mind this often, in steps. */
const THOUGHT = 9;
/** The moments at which it considers a second press. */
const SECOND_PRESSES = [2, 4, 7];
/** In px. */
const COMFORTABLE_GAP = 45;
/** Any nearer counts as a hit, which could fall between two moments. */
const SAFE_GAP = 14;
const TYPICAL_STRETCH = 96;
/** What a plan is charged in each moment, or once for turning back, in px of detour. */
const COSTS = { hit: 1000, closeShave: 0.8, standing: 100, turningBack: 300 };
/** How much it allows for fumbling the second press, so that it does not play chicken. */
const SELF_DOUBT = 0.25;

/** Plays the visible traffic forward from `delay` steps on, guessing any turn that is not signalled. */
function foresee(state: Jog, delay: number, moments: number, random: Random): Body[][] {
  const seen = state.vehicles.filter(({ waiting }) => waiting <= TRAFFIC.warning);
  const imagined = { ...state, vehicles: seen.map((vehicle) => ({ ...vehicle })) };
  const context = { random, emit() {} };

  function after(steps: number): Body[] {
    for (let step = 0; step < steps; step++) moveTraffic(imagined, context);
    return imagined.vehicles
      .filter(({ waiting }) => waiting < TRAFFIC.warning / 2)
      .map(({ x, y, heading, kind }) => ({ x, y, heading, kind }));
  }

  after(delay);
  return times(moments, () => after(MOMENT_STEPS));
}

/** Measures roughly how far a jogger has to run to reach `goal`, without turning back. */
function measurer(city: City, goal: Junction): (jogger: Runner) => number {
  const hops = hopsTo(city, goal);
  return (jogger) => {
    const here = junctionAt(city, jogger);
    const { junction, distance } = here
      ? { junction: here, distance: 0 }
      : nextJunction(city, jogger, jogger.heading);
    return distance + (hops.get(junction) ?? 0) * TYPICAL_STRETCH;
  };
}

/** Tries every pair of presses, and returns the first of the best pair. */
function decide(
  state: Jog,
  start: Runner,
  future: Body[][],
  toGoal: (jogger: Runner) => number,
): Direction {
  const { city } = state;
  const moments = future.length;
  const secondPresses = SECOND_PRESSES.filter((moment) => moment < moments / 2);

  /** Stops counting at `limit`. */
  function costOf(first: Direction, second: Direction, secondAt: number, limit: number): number {
    const jogger = { ...start };
    let cost = start.isMoving && first === OPPOSITE[start.heading] ? COSTS.turningBack : 0;
    let nearest = Infinity;
    steer(city, jogger, first);
    for (let moment = 0; moment < moments && cost < limit; moment++) {
      if (moment === secondAt) steer(city, jogger, second);
      if (!stride(city, jogger, paceOf(state) * MOMENT_STEPS)) cost += COSTS.standing;
      nearest = Math.min(nearest, toGoal(jogger));
      let gap = COMFORTABLE_GAP;
      for (const body of future[moment] ?? []) gap = Math.min(gap, clearance(body, jogger));
      const crowding = COMFORTABLE_GAP - gap;
      const danger =
        crowding * crowding * COSTS.closeShave + Math.max(0, SAFE_GAP - gap) * COSTS.hit;
      cost += nearest + danger * (1 - moment / moments);
    }
    return cost;
  }

  const plans = DIRECTIONS.map((first) => ({
    first,
    alone: costOf(first, first, moments, Infinity),
  }));
  plans.sort((a, b) => a.alone - b.alone);
  let best = { first: start.heading, cost: Infinity };
  for (const { first, alone } of plans) {
    const doubt = alone * SELF_DOUBT;
    if (alone + doubt < best.cost) best = { first, cost: alone + doubt };
    for (const second of DIRECTIONS) {
      for (const moment of secondPresses) {
        const limit = best.cost - doubt;
        const cost = costOf(first, second, moment, limit);
        if (cost < limit) best = { first, cost: cost + doubt };
      }
    }
  }
  return best.first;
}

/**
 * Runs from pickup to pickup. It acts on what it saw a reaction time ago, and its errors are lapses
 * as long again, in which it presses nothing.
 */
export const createBot: CreateBot<Types> = ({ reactionSteps, errorRate }, random) => {
  const presses: { direction: Direction; due: number }[] = [];
  let aim: { goal: Junction; toGoal: (jogger: Runner) => number } | undefined;
  const moments = errorRate < FARSIGHTED_ERROR_RATE ? MOMENTS.far : MOMENTS.near;
  let now = 0;
  let nextThought = 0;

  function chooseGoal({ city, jogger, pickups }: Jog): Junction {
    const nearest =
      pickups.length > 0 && least(pickups, (pickup) => distanceBetween(pickup, jogger));
    if (nearest) return junctionAt(city, nearest) as Junction;
    const isUnderWay = aim && city.junctions.includes(aim.goal);
    if (aim && isUnderWay && distanceBetween(aim.goal, jogger) > TYPICAL_STRETCH / 2)
      return aim.goal;
    return random.pick(openJunctions(city));
  }

  function think(state: Jog): Direction {
    const { city } = state;
    const goal = chooseGoal(state);
    if (aim?.goal !== goal) aim = { goal, toGoal: measurer(city, goal) };

    // Some presses are yet to land, but the bot knows what they will do.
    const start = { ...state.jogger };
    let then = now;
    for (const { direction, due } of presses) {
      stride(city, start, paceOf(state) * (due - then));
      steer(city, start, direction);
      then = due;
    }
    stride(city, start, paceOf(state) * (now + reactionSteps - then));
    const future = foresee(state, reactionSteps, moments, random);
    return decide(state, start, future, aim.toGoal);
  }

  return (state, send) => {
    if (++now >= nextThought && state.phase === 'running') {
      const hasLapsed = random.chance(errorRate);
      if (!hasLapsed) presses.push({ direction: think(state), due: now + reactionSteps });
      nextThought = now + (hasLapsed ? Math.max(reactionSteps, THOUGHT) : THOUGHT);
    }
    if (presses[0]?.due === now) {
      send({ type: 'steer', direction: presses[0].direction });
      presses.shift();
    }
  };
};
