import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, times, wrap } from '../../../src/engine/math.js';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { perilAt } from '../../../src/games/frogger/frog.js';
import { game } from '../../../src/games/frogger/game.js';
import { middleOf, riverPeril } from '../../../src/games/frogger/lanes.js';
import { COLUMNS, HOP_STEPS, LOOP, ROWS } from '../../../src/games/frogger/tuning.js';
import type { Mover } from '../../../src/games/frogger/types.js';
import { advance, startRun } from '../../support/runs.js';
import { hop, press } from './staging.js';

const RIVER = [1, 2, 3, 4, 5];
const ROAD = [7, 8, 9, 10, 11];

const anyRun = fc.record({
  startLevel: fc.integer({ min: 1, max: 99 }),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  seed: fc.nat(),
  timeLimit: fc.constant(300),
});
const lanesAt = (startLevel, difficulty = 'normal') =>
  startRun(game, { startLevel, difficulty }).state.lanes;

test('no river lane is ever empty, in the loop or on the screen', () => {
  fc.assert(
    fc.property(anyRun, (props) => {
      const { lanes } = startRun(game, props).state;
      for (const lane of RIVER.map((row) => lanes[row]!)) {
        const lap = times(80, (part) => (part / 80) * Math.abs(LOOP / lane.speed));
        const isInView = (ahead) =>
          lane.movers.some(
            (mover) =>
              Math.abs(middleOf(lane, mover, ahead) - COLUMNS / 2) < (COLUMNS + mover.length) / 2,
          );
        expect(lap.every(isInView)).toBe(true);
      }
    }),
    { numRuns: 300 },
  );
});

test.each(DIFFICULTIES)('on %s, traffic only quickens and the river only thins', (difficulty) => {
  const levels = times(99, (index) => lanesAt(index + 1, difficulty));
  const groups = (lanes) => RIVER.map((row) => lanes[row].movers.length);
  levels.slice(1).forEach((lanes, index) => {
    const before = levels[index]!;
    expect(ROAD.every((row) => lanes[row]!.speed / before[row]!.speed > 1)).toBe(true);
    expect(groups(lanes).every((count, i) => count > 0 && count <= groups(before)[i])).toBe(true);
  });
  expect(groups(levels[0])).toEqual([3, 5, 2, 4, 4]);
  expect(groups(levels[98])).toEqual([2, 3, 2, 2, 2]);
});

test('movers never overlap, and traffic always leaves room for a frog', () => {
  fc.assert(
    fc.property(anyRun, (props) => {
      startRun(game, props).state.lanes.forEach(({ movers }, row) =>
        movers.forEach(({ at, length }, index) => {
          const next = movers[index + 1]?.at ?? movers[0]!.at + LOOP;
          expect(next - at - length).toBeGreaterThanOrEqual(row > ROWS.bank ? 2.5 : 1);
        }),
      );
    }),
  );
});

test('a group of turtles dives as one, and on its own timer', () => {
  fc.assert(
    fc.property(anyRun, (props) => {
      const run = startRun(game, props);
      const lane = run.state.lanes[2]!;
      const histories = lane.movers.map(() => '');
      for (let look = 0; look < 360; look++) {
        advance(run, 10);
        lane.movers.forEach((group, index) => {
          const perils = times(group.length, (turtle) =>
            riverPeril(run.state, middleOf(lane, group) + turtle - (group.length - 1) / 2, 2),
          );
          if (new Set(perils).size > 1) throw new Error(`The group split: ${perils}`);
          histories[index] += perils[0] === 'sunken-turtle' ? '_' : 'o';
        });
      }
      for (const history of histories) expect(history).toMatch(/o_+o/);
      expect(new Set(histories).size).toBe(histories.length);
    }),
    { numRuns: 25 },
  );
});

test('a riding frog keeps its offset across a wrap', () => {
  const ride = fc.record({
    row: fc.constantFrom(...RIVER),
    offset: fc.double({ min: -0.9, max: 0.9, noNaN: true }),
  });
  fc.assert(
    fc.property(anyRun, ride, (props, { row, offset }) => {
      const run = startRun(game, props);
      const lane = run.state.lanes[row]!;
      const [float] = lane.movers as [Mover];
      delete float.passenger;
      if (float.dive) float.dive = -999;
      // The loop is turned to wrap 20 steps after the frog lands, in the middle of the field.
      lane.offset = wrap(-lane.speed * (HOP_STEPS + 20), LOOP);
      float.at += COLUMNS / 2 - middleOf(lane, float, HOP_STEPS);
      lane.movers = [float];
      Object.assign(run.state.frog, { x: COLUMNS / 2 + offset, y: row + 1 });
      hop(run);

      const before = lane.offset;
      for (let step = 1; step <= 40; step++) {
        run.step();
        expect(run.state.frog.x - middleOf(lane, float)).toBeCloseTo(offset, 9);
        expect(run.state.frog.x).toBeCloseTo(COLUMNS / 2 + offset + lane.speed * step, 9);
      }
      expect(Math.abs(lane.offset - before)).toBeGreaterThan(LOOP / 2);
    }),
  );
});

test.each([
  [1, []],
  [2, []],
  [3, ['crocodile', 'snake']],
  [4, ['crocodile', 'snake', 'snake']],
])('level %i opens with the predators %j', (level, predators) => {
  const names = lanesAt(level).flatMap(({ movers }) => movers.map((m) => m.passenger ?? m.kind));
  expect(names.filter((name) => name === 'crocodile' || name === 'snake')).toEqual(predators);
});

test.each([
  [1, [0, 3], ['fly']],
  [2, [0, 3], ['crocodile', 'fly']],
  [2, [3], ['fly']],
])('at level %i, the empty homes %j alone are visited, by %j', (startLevel, empty, kinds) => {
  const run = startRun(game, { startLevel, timeLimit: 300 });
  run.state.homes = times(5, (home) => !empty.includes(home));
  const visits = times(100, () => (advance(run, 100), run.state.visitor ?? [])).flat();
  expect([...new Set(visits.map(({ kind }) => kind))].sort()).toEqual(kinds);
  expect([...new Set(visits.map(({ home }) => home))].sort()).toEqual(empty);
});

test('under any input, the events add up to the status and a live frog is somewhere safe', () => {
  const moves = fc.tuple(fc.constantFrom('up', 'up', ...DIRECTIONS), fc.nat(30));
  fc.assert(
    fc.property(anyRun, fc.array(moves, { minLength: 60, maxLength: 120 }), (props, presses) => {
      const run = startRun(game, props);
      const events = presses.flatMap(([direction, wait]) => {
        press(run, direction);
        const seen = advance(run, wait);
        const { frog, interlude, lives } = run.state;
        const isSitting = lives > 0 && interlude === 0 && frog.hop === null;
        if (isSitting) expect(perilAt(run.state, frog.x, frog.y)).toBeNull();
        return seen;
      });
      const points = events.reduce((sum, e) => sum + (e.type === 'score' ? e.delta : 0), 0);
      const deaths = events.filter(({ type }) => type === 'lifeLost').length;
      expect(run.status).toMatchObject({ score: points, lives: 3 - deaths });
    }),
    { numRuns: 40 },
  );
});
