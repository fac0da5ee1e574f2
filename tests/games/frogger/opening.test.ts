import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { times } from '../../../src/engine/math.js';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { game } from '../../../src/games/frogger/game.js';
import { landPeril, middleOf } from '../../../src/games/frogger/lanes.js';
import { COLUMNS, ROWS } from '../../../src/games/frogger/tuning.js';
import { advance, startRun } from '../../support/runs.js';
import { causesIn, finishInterlude, hop, hopHome } from './staging.js';

const ROAD = [7, 8, 9, 10, 11];
const onRoad = ({ movers }) => movers.filter(({ leftAt }) => !leftAt);
const isInSight = (lane, mover) =>
  Math.abs(middleOf(lane, mover) - COLUMNS / 2) < (COLUMNS + mover.length) / 2;

test.each([
  [1, [2, 1, 2, 2, 2]],
  [2, [2, 2, 3, 3, 3]],
  [3, [3, 2, 4, 4, 3]],
  [99, [3, 2, 4, 4, 3]],
])('at level %i the road has %j vehicles', (startLevel, counts) => {
  const { lanes } = startRun(game, { startLevel }).state;
  expect(ROAD.map((row) => lanes[row].movers.length)).toEqual(counts);
});

describe('the first lane', () => {
  const anyRun = fc.record({
    seed: fc.nat(),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    startLevel: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 99 })),
  });
  const NEW_FROGS = {
    'at the start': () => {},
    'after a home': (run) => ((run.state.visitor = null), hopHome(run, 0)),
    'after a death': (run) => ((run.state.frog.clock = 1), run.step()),
    'in a new level': (run) => {
      Object.assign(run.state, { homes: [false, true, true, true, true], visitor: null });
      hopHome(run, 0);
    },
  };

  test.each(Object.keys(NEW_FROGS))('is clear beside a new frog for 2 s %s', (when) => {
    fc.assert(
      fc.property(anyRun, fc.nat(400), (props, wait) => {
        const run = startRun(game, props);
        if (when !== 'at the start') advance(run, wait);
        NEW_FROGS[when](run);
        finishInterlude(run);
        for (let step = 0; step < 120; step++) {
          run.step();
          for (const x of [5.75, 6.5, 7.25]) {
            if (landPeril(run.state, x, ROWS.firstLane)) expect.unreachable(`Step ${step}`);
          }
        }
      }),
      { numRuns: 60 },
    );
  });

  test('kills no blind first hop on 200 seeds', () => {
    expect(times(200, (seed) => causesIn(hop(startRun(game, { seed })))).flat()).toEqual([]);
  });

  test('fills again, and nothing appears in view', () => {
    fc.assert(
      fc.property(anyRun, (props) => {
        const run = startRun(game, { ...props, timeLimit: 300 });
        const lane = run.state.lanes[ROWS.firstLane];
        for (let step = 0; step < 1600 && onRoad(lane).length < lane.movers.length; step++) {
          const away = lane.movers.filter(({ leftAt }) => leftAt);
          run.step();
          const isSeenBack = away.some((mover) => !mover.leftAt && isInSight(lane, mover));
          if (isSeenBack) expect.unreachable('A taxi came from nowhere');
        }
        expect(onRoad(lane)).toEqual(lane.movers);
      }),
      { numRuns: 20 },
    );
  });
});

test.each([
  [1, 8, 'racer'],
  [2, 1, 'crocodile'],
])(
  'the third home of level %i brings into row %i one %s, from out of sight',
  (startLevel, row, kind) => {
    const run = startRun(game, { startLevel, timeLimit: 300 });
    const lane = run.state.lanes[row];
    const ofKind = () => onRoad(lane).filter((mover) => mover.kind === kind);
    const joinings = (steps) => advance(run, steps).filter(({ type }) => type === 'joined');
    run.state.homes = [true, true, false, false, false];
    expect([joinings(900), ofKind()]).toEqual([[], []]);

    run.state.homes[2] = true;
    let joined = [];
    for (let step = 0; step < 900 && joined.length === 0; step++) joined = joinings(1);
    expect(joined).toEqual([{ type: 'joined', kind }]);
    expect(isInSight(lane, ofKind()[0])).toBe(false);
    expect([joinings(900).length, ofKind().length]).toEqual([0, 1]);
    expect(game.announce(joined[0], run.state, (label) => game.labels[label])).toMatch(/!$/);
  },
);

test('at easy, turtles and short logs are a cell longer', () => {
  const lengths = (difficulty) =>
    [1, 2, 3, 4, 5].map((row) => startRun(game, { difficulty }).state.lanes[row].movers[0].length);
  expect([lengths('normal'), lengths('easy')]).toEqual([
    [4, 2, 6, 3, 3],
    [4, 3, 6, 4, 4],
  ]);
});

test('at easy, the extra life comes at 1,500', () => {
  const livesAt = (score) => {
    const run = startRun(game, { difficulty: 'easy' });
    run.state.score = score;
    run.step();
    return run.status.lives;
  };
  expect([1490, 1500].map(livesAt)).toEqual([3, 4]);
});
