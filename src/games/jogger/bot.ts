import type { CreateBot } from '../../engine/bot.js';
import { DIRECTIONS, times, type Direction } from '../../engine/math.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { paceOf, steer, stride } from './jogger.js';
import {
  ahead,
  apart,
  hopsTo,
  junctionAt,
  least,
  nextJunction,
  OPPOSITE,
  openJunctions,
} from './streets.js';
import { TRAFFIC } from './tuning.js';
import type { City, Jog, Junction, Runner, Types, Vehicle } from './types.js';
import { clearance, type Body } from './vehicles.js';

/** The bot pictures the near future as this many moments, `MOMENT_STEPS` apart. */
const MOMENTS = 18;
const MOMENT_STEPS = 3;
/** It makes up its mind at most this often, in steps. */
const QUICKEST_THOUGHT = 6;
/** In px. */
const COMFORTABLE_GAP = 22;
const TYPICAL_STRETCH = 96;
/** What a plan is charged, in px of detour. */
const COSTS = { hit: 4000, closeShave: 12, standing: 25, turningBack: 160 };

/** Where a vehicle will be if it does what its lights say, and meets nothing. */
function foresee(city: City, vehicle: Vehicle, steps: number): Body[] {
  const { kind, speed, waiting, braking, turn } = vehicle;
  if (waiting > Math.min(steps, TRAFFIC.warning)) return [];
  const heading = braking ? OPPOSITE[vehicle.heading] : vehicle.heading;
  const distance = (Math.max(0, steps - waiting - braking) * speed) / STEPS_PER_SECOND;
  const next = nextJunction(city, vehicle, heading);
  if (!turn || braking || distance < next.distance) {
    return [{ ...ahead({ ...vehicle, heading }, distance), heading, kind }];
  }
  const corner = { ...next.junction, heading: turn };
  return [{ ...ahead(corner, distance - next.distance), heading: turn, kind }];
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

/** Tries every pair of presses from where the jogger will be in `delay` steps, and picks the first. */
function decide(
  state: Jog,
  seen: Vehicle[],
  goal: Junction,
  delay: number,
  thought: number,
): Direction {
  const { city } = state;
  const pace = paceOf(state);
  const start = { ...state.jogger };
  stride(city, start, pace * delay);
  const toGoal = measurer(city, goal);
  const future = times(MOMENTS, (moment) =>
    seen.flatMap((vehicle) => foresee(city, vehicle, delay + (moment + 1) * MOMENT_STEPS)),
  );

  function costOf(first: Direction, second: Direction, secondAt: number): number {
    const jogger = { ...start };
    let cost = start.isMoving && first === OPPOSITE[start.heading] ? COSTS.turningBack : 0;
    let nearest = Infinity;
    steer(city, jogger, first);
    future.forEach((bodies, moment) => {
      if (moment === secondAt) steer(city, jogger, second);
      if (!stride(city, jogger, pace * MOMENT_STEPS)) cost += COSTS.standing;
      nearest = Math.min(nearest, toGoal(jogger));
      const gap = Math.min(COMFORTABLE_GAP, ...bodies.map((body) => clearance(body, jogger)));
      const danger = (COMFORTABLE_GAP - gap) * COSTS.closeShave + (gap < 0 ? COSTS.hit : 0);
      cost += nearest / 4 + danger * (1 - moment / MOMENTS);
    });
    return cost;
  }

  const soon = Math.ceil(thought / MOMENT_STEPS);
  const plans = DIRECTIONS.map((first) => ({
    first,
    cost: Math.min(
      ...DIRECTIONS.flatMap((second) => [soon, soon * 2].map((at) => costOf(first, second, at))),
    ),
  }));
  return least(plans, ({ cost }) => cost).first;
}

/**
 * Runs from pickup to pickup. It acts on what it saw a reaction time ago, and its errors are lapses
 * in which it sees no traffic.
 */
export const createBot: CreateBot<Types> = ({ reactionSteps, errorRate }, random) => {
  const thought = Math.max(reactionSteps, QUICKEST_THOUGHT);
  const presses: { direction: Direction; due: number }[] = [];
  let landmark: Junction | undefined;
  let now = 0;

  function chooseGoal({ city, jogger, pickups }: Jog): Junction {
    const open = openJunctions(city);
    if (!landmark || !open.includes(landmark) || apart(landmark, jogger) < TYPICAL_STRETCH / 2) {
      landmark = random.pick(open);
    }
    if (pickups.length === 0) return landmark;
    const nearest = least(pickups, (pickup) => apart(pickup, jogger));
    return junctionAt(city, nearest) ?? landmark;
  }

  return (state, send) => {
    now++;
    if (now % thought === 0 && state.phase === 'running') {
      // The last press may be yet to land, but the bot knows what it will do.
      const jogger = { ...state.jogger };
      if (presses[0]) steer(state.city, jogger, presses[0].direction);
      const seen = random.chance(errorRate) ? [] : state.vehicles;
      const goal = chooseGoal(state);
      const direction = decide({ ...state, jogger }, seen, goal, reactionSteps, thought);
      presses.push({ direction, due: now + reactionSteps });
    }
    if (presses[0]?.due === now) {
      send({ type: 'steer', direction: presses[0].direction });
      presses.shift();
    }
  };
};
