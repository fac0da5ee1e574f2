import type { Point } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { gained, speedCap, type Standing } from './runs.js';
import { ahead, isHorizontal, pointOf } from './streets.js';
import { CITY, JOGGER, TRAFFIC, VEHICLES } from './tuning.js';
import type { City, Pose, Vehicle, VehicleKind } from './types.js';

export type Body = Pose & { kind: VehicleKind };

const LONGEST = VEHICLES.bus.length;

/** Half of a vehicle's extent along each axis. */
function halfSize({ kind, heading }: Body): Point {
  const { length, width } = VEHICLES[kind];
  return isHorizontal(heading) ? { x: length / 2, y: width / 2 } : { x: width / 2, y: length / 2 };
}

/** Compares centres rather than corners, so that exactly aligned rectangles overlap too. */
export function overlaps(a: Body, b: Body): boolean {
  if (Math.abs(a.x - b.x) >= LONGEST || Math.abs(a.y - b.y) >= LONGEST) return false;
  const halfA = halfSize(a);
  const halfB = halfSize(b);
  return Math.abs(a.x - b.x) < halfA.x + halfB.x && Math.abs(a.y - b.y) < halfA.y + halfB.y;
}

/** The gap between a vehicle and the jogger's hit box, which is negative on contact. */
export function clearance(vehicle: Body & { swinging?: number }, jogger: Point): number {
  const { length, width } = VEHICLES[vehicle.kind];
  // The ends of a vehicle are harmless while they swing across a junction.
  const long = vehicle.swinging ? width : length;
  const isAcross = isHorizontal(vehicle.heading);
  const across = Math.abs(vehicle.x - jogger.x) - (isAcross ? long : width) / 2;
  const down = Math.abs(vehicle.y - jogger.y) - (isAcross ? width : long) / 2;
  return Math.max(across, down) - JOGGER.hitSize / 2;
}

/** A vehicle just out of sight behind a gate. */
export function vehicleAt(gate: Pose, kind: VehicleKind, speed: number): Vehicle {
  const at = ahead(gate, -VEHICLES[kind].length / 2);
  return {
    ...at,
    last: pointOf(at),
    kind,
    speed,
    heading: gate.heading,
    turn: null,
    waiting: TRAFFIC.warning,
    braking: 0,
    settling: 0,
    isBoxedIn: false,
    swinging: 0,
    swungFrom: gate.heading,
    isClose: false,
    spent: 0,
  };
}

/** Buses start spread over the through streets. Cars come in once the jogger is under way. */
export function startTraffic(city: City, standing: Standing, random: Random): Vehicle[] {
  const cap = speedCap(standing);
  const vehicles: Vehicle[] = [];
  const margin = VEHICLES.bus.length;
  while (vehicles.length < TRAFFIC.buses + gained('buses', standing)) {
    // Gates come in pairs, so this takes each street in turn, from either end.
    const gate = city.gates[
      (vehicles.length * 2 + random.integer(0, 1)) % city.gates.length
    ] as Pose;
    const speed = (random.between(TRAFFIC.slowestBus, TRAFFIC.fastestBus) * cap) / TRAFFIC.firstCap;
    const at = ahead(gate, random.between(margin / 2, CITY.size - margin));
    const bus = { ...vehicleAt(gate, 'bus', speed), ...at, last: pointOf(at), waiting: 0 };
    if (!vehicles.some((other) => overlaps(bus, other))) vehicles.push(bus);
  }
  for (let car = 1; car <= gained('cars', standing); car++) {
    const waiting = JOGGER.startGrace * car;
    vehicles.push({ ...vehicleAt(random.pick(city.gates), 'car', cap), waiting });
  }
  return vehicles;
}
