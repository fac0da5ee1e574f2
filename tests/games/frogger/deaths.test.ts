import { describe, expect, test, vi } from 'vitest';
import { game } from '../../../src/games/frogger/game.js';
import { snakeOn } from '../../../src/games/frogger/lanes.js';
import { DIVE, HOP_STEPS, INTERLUDES, VISIT } from '../../../src/games/frogger/tuning.js';
import { drawFrog } from '../../../src/games/frogger/view/frog.js';
import { advance, startRun } from '../../support/runs.js';
import { causesIn, emptyRun, finishInterlude, hop, hopHome, press, put } from './staging.js';

describe('vehicle', () => {
  test('runs over a frog that sits in its lane', () => {
    const run = emptyRun({ y: 9 });
    put(run, 9, 3, { kind: 'car', length: 1.2 }, 0.1);
    expect(causesIn(advance(run, 26))).toEqual([]);
    expect(advance(run, 2)).toContainEqual({ type: 'lifeLost', lives: 2, cause: 'vehicle' });
  });

  test('cannot be hopped over', () => {
    const run = emptyRun();
    put(run, 11, 6.5, { kind: 'truck', length: 2 });
    press(run, 'up');
    expect(causesIn(advance(run, HOP_STEPS - 2))).toEqual(['vehicle']);
  });
});

describe('water', () => {
  test('takes a frog when it lands, and not before', () => {
    const run = emptyRun({ y: 6 });
    press(run, 'up');
    expect(causesIn(advance(run, HOP_STEPS - 1))).toEqual([]);
    expect(causesIn(advance(run))).toEqual(['water']);
  });

  test.each([
    [1.7, []],
    [1.8, ['water']],
  ])('a landing %f from the middle of a log 3 long gives %j', (distance, causes) => {
    const run = emptyRun({ y: 5 });
    put(run, 4, 6.5 + distance, { kind: 'log', length: 3 });
    expect(causesIn(hop(run))).toEqual(causes);
  });
});

describe('sunken-turtle', () => {
  test('a rider is warned by bubbles, and borne until the group goes under', () => {
    const run = emptyRun({ y: 6 });
    put(run, 5, 6.5, { kind: 'turtles', length: 3, dive: -HOP_STEPS - 1 });
    hop(run);
    expect(advance(run, DIVE.under)).toEqual([{ type: 'bubbled' }]);
    expect(causesIn(advance(run))).toEqual(['sunken-turtle']);
  });

  test.each([
    [DIVE.rising - 1, ['sunken-turtle']],
    [DIVE.rising, []],
  ])('a landing %i steps into a dive gives %j', (dive, causes) => {
    const run = emptyRun({ y: 6 });
    put(run, 5, 6.5, { kind: 'turtles', length: 3, dive: dive - HOP_STEPS });
    expect(causesIn(hop(run))).toEqual(causes);
  });
});

describe('out-of-bounds', () => {
  test.each([-0.1, 0.1])('a log at %f cells a step carries the frog off, even on easy', (speed) => {
    const run = emptyRun({ y: 4 }, { difficulty: 'easy' });
    put(run, 3, 6.5, { kind: 'log', length: 6 }, speed);
    hop(run);
    expect(causesIn(advance(run, 70))).toEqual(['out-of-bounds']);
  });

  describe.each([
    ['left', 0.5],
    ['right', 12.5],
    ['down', 6.5],
  ] as const)('a hop %s off the field', (direction, x) => {
    test.each(['easy', 'normal'])('is blocked on %s, and scores nothing', (difficulty) => {
      const run = emptyRun({ x }, { difficulty });
      expect(hop(run, direction)).toEqual([{ type: 'blocked' }]);
      expect(run.state.frog).toMatchObject({ x, y: 12 });
    });

    test('costs a life on hard', () => {
      const run = emptyRun({ x }, { difficulty: 'hard' });
      expect(causesIn(hop(run, direction))).toEqual(['out-of-bounds']);
    });
  });
});

test('filled-home', () => {
  const run = emptyRun();
  hopHome(run, 2);
  finishInterlude(run);
  expect(causesIn(hopHome(run, 2))).toEqual(['filled-home']);
  finishInterlude(run);
  expect(run.state.homes[2]).toBe(true);
});

test.each([
  ['easy', 1],
  ['normal', 0.65],
  ['hard', 0.5],
])('missed-home: on %s, beyond %f cells', (difficulty, reach) => {
  for (const side of [-1, 1]) {
    const missBy = (miss) => causesIn(hopHome(emptyRun({}, { difficulty }), 2, side * miss));
    expect(missBy(reach - 0.01)).toEqual([]);
    expect(missBy(reach + 0.01)).toEqual(['missed-home']);
  }
});

describe('crocodile', () => {
  test.each([
    [VISIT.warning - 1, []],
    [VISIT.warning, ['crocodile']],
  ])('entering its home %i steps after its eyes show gives %j', (age, causes) => {
    const run = emptyRun();
    run.state.visitor = { kind: 'crocodile', home: 0, age: age - HOP_STEPS };
    expect(causesIn(hopHome(run, 0))).toEqual(causes);
  });

  test.each([
    ['jaws', -1.5, ['crocodile']],
    ['back', -0.5, []],
    ['tail', 1.5, []],
  ])('landing on its %s in the river', (_part, offset, causes) => {
    const run = emptyRun({ x: 6.5 + offset, y: 2 });
    put(run, 1, 6.5, { kind: 'crocodile', length: 4 }, -0.001);
    expect(causesIn(hop(run))).toEqual(causes);
  });
});

describe('snake', () => {
  test('on the bank', () => {
    const run = emptyRun({ y: 6 });
    put(run, 6, 4, { kind: 'snake', length: 1.3 }, 0.05);
    expect(causesIn(advance(run, 50))).toEqual(['snake']);
  });

  test('on a log, where the far end is safe until it comes', () => {
    const run = emptyRun({ y: 4 });
    const log = put(run, 3, 6.5, { kind: 'log', length: 6, passenger: 'snake' });
    run.state.frog.x -= snakeOn(log, 0).offset;
    expect(causesIn([...hop(run), ...advance(run, 200)])).toEqual([]);
    expect(causesIn(advance(run, 100))).toEqual(['snake']);
  });
});

test('time: 30 seconds, of which the last five tick', () => {
  const run = emptyRun();
  const ticks = [5, 4, 3, 2, 1].map((seconds) => ({ type: 'ticked', seconds }));
  expect(advance(run, 30 * 60 - 1)).toEqual(ticks);
  expect(causesIn(advance(run))).toEqual(['time']);
});

test('the run ends once the third death has played out, and says why', () => {
  const run = emptyRun();
  for (const lives of [2, 1, 0]) {
    finishInterlude(run);
    expect(hopHome(run, 0, 1.2)).toContainEqual({ type: 'lifeLost', lives, cause: 'missed-home' });
  }
  advance(run, INTERLUDES.death - 1);
  expect(run.status.over).toBe(false);
  advance(run);
  expect(run.status.over).toBe(true);
  expect(game.summary(run.state, {}).ending).toBe('endMissedHome');
});

test('the last frog is not drawn again once its death has played out', () => {
  const run = startRun(game, { lives: 1, timeLimit: 10 });
  while (!run.status.over) run.step();
  const stage = { show: vi.fn(), frame: { alpha: 1 } };
  expect([drawFrog(stage, run.state), stage.show.mock.calls]).toEqual([undefined, []]);
});
