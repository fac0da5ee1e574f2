import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, VECTORS, type Point } from '../../../src/engine/math.js';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { survey } from '../../../src/games/jogger/art/plots.js';
import { game } from '../../../src/games/jogger/game.js';
import { OPPOSITE, openJunctions } from '../../../src/games/jogger/streets.js';
import { JOGGER, TRAFFIC, VEHICLES } from '../../../src/games/jogger/tuning.js';
import type { City, Pose, Vehicle } from '../../../src/games/jogger/types.js';
import { clearance } from '../../../src/games/jogger/vehicles.js';
import { startRun } from '../../support/runs.js';

const anyGame = fc.record({
  seed: fc.nat(),
  startLevel: fc.oneof(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 99 })),
  difficulty: fc.constantFrom(...DIFFICULTIES),
});
const presses = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 20, maxLength: 50 });

type Box = Point & { width: number; height: number };

const boxAbout = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function boxOf(vehicle: Vehicle): Box {
  const { length, width } = VEHICLES[vehicle.kind];
  return VECTORS[vehicle.heading].x
    ? boxAbout(vehicle, length, width)
    : boxAbout(vehicle, width, length);
}

const meet = (a: Box, b: Box) =>
  a.x + a.width - b.x > 1e-6 &&
  b.x + b.width - a.x > 1e-6 &&
  a.y + a.height - b.y > 1e-6 &&
  b.y + b.height - a.y > 1e-6;

/** What is drawn as solid: the blocks, the park and the holes in the road. */
function solidsOf(city: City): Box[] {
  const holes = city.works.map(({ x, y, heading }) =>
    boxAbout({ x: x + VECTORS[heading].x * 41, y: y + VECTORS[heading].y * 41 }, 36),
  );
  return [...survey(city).blocks, ...holes];
}

test('every city is a maze in which every street can be reached, with no dead end', () => {
  const check = fc.property(anyGame, (props) => {
    const { city, jogger } = startRun(game, props).state;
    const reached = new Set([jogger.junction]);
    for (const index of reached) {
      for (const exit of city.junctions[index].exits) {
        const { x, y } = VECTORS[exit];
        const next = ((Math.floor(index / 5) + y + 5) % 5) * 5 + ((index + x + 5) % 5);
        if (!city.junctions[next].exits.includes(OPPOSITE[exit])) expect.unreachable('One way');
        reached.add(next);
      }
    }
    const ways = openJunctions(city).map(({ exits }) => exits.length);
    expect(reached.size).toBe(ways.length);
    expect(ways).not.toContain(1);
    expect(ways.filter((count) => count === 3).length).toBeGreaterThan(3);
  });
  fc.assert(check, { numRuns: 300 });
});

test('the jogger never starts in danger', () => {
  const check = fc.property(anyGame, (props) => {
    const run = startRun(game, props);
    const { vehicles, jogger } = run.state;
    run.state.grace = 0;
    for (let step = 0; step < JOGGER.startGrace; step++) run.step();
    expect(Math.min(...vehicles.map((vehicle) => clearance(vehicle, jogger)))).toBeGreaterThan(20);
    expect(run.state.hitBy).toBeNull();
  });
  fc.assert(check, { numRuns: 100 });
});

test('nothing enters a building, and no two vehicles overlap, stick or jitter', () => {
  const check = fc.property(anyGame, presses, (props, directions) => {
    const run = startRun(game, props);
    const { state } = run;
    const solids = solidsOf(state.city);
    const history = new Map<Vehicle, { movedAt: number; reversedAt: number; was: Pose }>();
    state.grace = 1e9;

    for (let step = 0; step < 2400; step++) {
      const fail = (what: string) => expect.unreachable(`${what} at step ${step}`);
      if (step % 23 === 0)
        run.send({ type: 'steer', direction: directions[step % directions.length] });
      state.covered = 0;
      run.step();

      const boxes = state.vehicles.filter(({ waiting }) => !waiting).map(boxOf);
      for (const box of [boxAbout(state.jogger, 22), ...boxes]) {
        if (step % 3 === 0 && solids.some((solid) => meet(box, solid))) fail('In a building');
      }
      if (boxes.some((a) => boxes.some((b) => a !== b && meet(a, b)))) fail('Overlap');

      for (const vehicle of state.vehicles) {
        const past = history.get(vehicle) ?? { movedAt: step, reversedAt: -99, was: vehicle };
        const { x, y, heading } = past.was;
        if (vehicle.x !== x || vehicle.y !== y || vehicle.waiting > 1) past.movedAt = step;
        if (step - past.movedAt > 300) fail('Stuck');
        if (vehicle.heading === OPPOSITE[heading] && !vehicle.swinging) {
          if (step - past.reversedAt < TRAFFIC.braking + TRAFFIC.settling - 1) fail('Jitter');
          past.reversedAt = step;
        }
        past.was = { x: vehicle.x, y: vehicle.y, heading: vehicle.heading };
        history.set(vehicle, past);
      }
    }
  });
  fc.assert(check, { numRuns: 25 });
});

test('a jogger who stands still, or jiggles in one place, is hit wherever that is', () => {
  const jiggle = fc.constantFrom(0, 1, 5, 14, 30);
  const check = fc.property(anyGame, fc.nat(), fc.nat(), jiggle, (props, spot, way, period) => {
    const run = startRun(game, props);
    const { state } = run;
    const open = openJunctions(state.city);
    const { x, y, exits } = open[spot % open.length];
    const out = exits[way % exits.length];
    Object.assign(state.jogger, { x, y });

    for (let step = 0; step < 60 * 60 && !state.hitBy; step++) {
      if (period && step % period === 0) {
        run.send({ type: 'steer', direction: (step / period) % 2 ? OPPOSITE[out] : out });
      }
      // No finish tape or shield comes to the rescue.
      Object.assign(state, { covered: 0, pickups: [] });
      run.step();
    }
    expect(state.hitBy).not.toBeNull();
  });
  fc.assert(check, { numRuns: 80 });
});
