import { clamp, distanceBetween, lerpPoint } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { STEPS_PER_SECOND, type Context } from '../../engine/rules.js';
import { chooseWay, isLoitering } from './routes.js';
import { speedCap } from './runs.js';
import { ahead, junctionAt, least, nextJunction, OPPOSITE, pointOf } from './streets.js';
import { CITY, TRAFFIC, TUNING, VEHICLES } from './tuning.js';
import type { Jog, JogEvent, Pose, Vehicle } from './types.js';
import { overlaps, vehicleAt, type Body } from './vehicles.js';

/** In px. A rounding error must not count as having left a junction. */
const LEAST_MOVE = 1e-6;

/** The point on the edge of the city where a vehicle that is out of sight will come in. */
export function gateOf({ x, y, heading }: Pose): Pose {
  return { x: clamp(x, 0, CITY.size), y: clamp(y, 0, CITY.size), heading };
}

/** How much of a vehicle shows at the edge of the city, in px, up to half of its length. */
export function lengthInSight(vehicle: Vehicle): number {
  return VEHICLES[vehicle.kind].length / 2 - distanceBetween(vehicle, gateOf(vehicle));
}

function obstacleTo({ vehicles }: Jog, vehicle: Vehicle, body: Body): Vehicle | undefined {
  return vehicles.find((other) => other !== vehicle && !other.waiting && overlaps(body, other));
}

/** Decides a junction ahead, which gives the indicators time to be seen. */
function signal(state: Jog, vehicle: Vehicle, random: Random): void {
  const { junction } = nextJunction(state.city, vehicle, vehicle.heading);
  const way = chooseWay(state, vehicle, junction, random);
  vehicle.turn = way === vehicle.heading ? null : way;
}

function reverse(state: Jog, vehicle: Vehicle, random: Random): void {
  vehicle.heading = OPPOSITE[vehicle.heading];
  vehicle.settling = TRAFFIC.settling;
  vehicle.isBoxedIn = true;
  vehicle.turn = null;
  const here = junctionAt(state.city, vehicle);
  if (here && !here.exits.includes(vehicle.heading)) vehicle.turn = random.pick(here.exits);
  else if (!here && vehicle.kind !== 'bus') signal(state, vehicle, random);
}

/** One that has only just reversed waits instead, so that a vehicle between two cannot jitter. */
function collide(vehicle: Vehicle, other: Vehicle, context: Context<JogEvent>): void {
  if (vehicle.settling) return;
  vehicle.braking = TRAFFIC.braking;
  if (other.braking || other.settling) return;
  other.braking = TRAFFIC.braking;
  context.emit({ type: 'crashed', at: lerpPoint(vehicle, other, 0.5) });
}

/** Stops short of whatever it meets, and returns that. Two never overlap, and so can never stick. */
function drive(state: Jog, vehicle: Vehicle, random: Random): Vehicle | undefined {
  let left = (vehicle.speed * (vehicle.swinging ? TRAFFIC.cornering : 1)) / STEPS_PER_SECOND;
  while (left > LEAST_MOVE) {
    const here = junctionAt(state.city, vehicle);
    const heading = (here && vehicle.turn) ?? vehicle.heading;
    const next = nextJunction(state.city, vehicle, heading);
    const { x, y } =
      left < next.distance ? ahead({ x: vehicle.x, y: vehicle.y, heading }, left) : next.junction;
    const obstacle = obstacleTo(state, vehicle, { x, y, heading, kind: vehicle.kind });
    if (obstacle) return obstacle;

    if (heading !== vehicle.heading) {
      vehicle.swungFrom = vehicle.heading;
      vehicle.swinging = TRAFFIC.swinging;
    }
    Object.assign(vehicle, { x, y, heading, isBoxedIn: false });
    if (here) signal(state, vehicle, random);
    left -= next.distance;
  }
  return undefined;
}

/**
 * One that is boxed in takes the way ahead as soon as that clears. If it always reversed, its
 * neighbours could come and go in time with it, so that it faced a closed way every time.
 */
function brake(state: Jog, vehicle: Vehicle, random: Random): void {
  const mayGo = vehicle.isBoxedIn && vehicle.braking >= TRAFFIC.flipping;
  if (mayGo && !drive(state, vehicle, random)) vehicle.braking = 0;
  else if (--vehicle.braking === 0) reverse(state, vehicle, random);
}

/** Once a vehicle is wholly out of sight, it goes to wait at the far end of its street. */
function wrapRound(state: Jog, vehicle: Vehicle, context: Context<JogEvent>): void {
  const { kind, heading, speed } = vehicle;
  if (lengthInSight(vehicle) >= 0) return;

  if (kind === 'sweeper' && !isLoitering(state)) {
    state.vehicles = state.vehicles.filter((other) => other !== vehicle);
    return;
  }
  const gate = { ...ahead(gateOf(vehicle), -CITY.size), heading };
  const faster = Math.min(speed * TRAFFIC.wrapBoost, speedCap(state));
  Object.assign(vehicle, vehicleAt(gate, kind, kind === 'bus' ? faster : speed));
  context.emit({ type: 'wrapped' });
}

export function moveTraffic(state: Jog, context: Context<JogEvent>): void {
  for (const vehicle of state.vehicles) {
    vehicle.last = pointOf(vehicle);
    if (vehicle.swinging) vehicle.swinging--;
    if (vehicle.settling) vehicle.settling--;

    if (vehicle.waiting) {
      if (vehicle.waiting > 1 || !obstacleTo(state, vehicle, vehicle)) vehicle.waiting--;
      if (!vehicle.waiting) signal(state, vehicle, context.random);
    } else if (vehicle.braking) {
      brake(state, vehicle, context.random);
    } else {
      const obstacle = drive(state, vehicle, context.random);
      if (obstacle) collide(vehicle, obstacle, context);
      wrapRound(state, vehicle, context);
    }
  }
}

/** No bus uses the side streets, so a sweeper comes for a jogger who stays in one place. */
export function watchLoitering(state: Jog, context: Context<JogEvent>): void {
  const { city, jogger, haunts, vehicles } = state;
  state.loitering++;
  if (city.junctions[jogger.junction]?.throughStreets && !haunts.includes(jogger.junction)) {
    state.haunts = [jogger.junction, ...haunts].slice(0, TRAFFIC.haunts);
    state.loitering = 0;
  }
  const { patience, pace } = TUNING[state.difficulty];
  const sweepers = vehicles.filter(({ kind }) => kind === 'sweeper').length;
  if (state.loitering < patience + sweepers * TRAFFIC.nextSweeper) return;

  const gates = city.gates.filter((gate) => distanceBetween(gate, jogger) > TRAFFIC.sweeperBerth);
  // A bus can hold one sweeper up for ever, so the next comes another way.
  const gate = sweepers
    ? context.random.pick(gates)
    : least(gates, (each) => distanceBetween(each, jogger));
  vehicles.push(vehicleAt(gate, 'sweeper', TRAFFIC.sweeperSpeed * pace));
  context.emit({ type: 'sweeperCalled', at: pointOf(jogger) });
}
