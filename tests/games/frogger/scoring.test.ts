import { describe, expect, test } from 'vitest';
import { times } from '../../../src/engine/math.js';
import { game } from '../../../src/games/frogger/game.js';
import { middleOf } from '../../../src/games/frogger/lanes.js';
import { COMPANION_WAIT, HOP_STEPS, ROWS } from '../../../src/games/frogger/tuning.js';
import { advance, startRun } from '../../support/runs.js';
import { emptyRun, finishInterlude, hop, hopHome, put, scoresIn } from './staging.js';

const reasonsIn = (events) => scoresIn(events).map(([reason]) => reason);

describe('hops', () => {
  test.each(['up', 'down', 'left', 'right'] as const)('a hop %s scores 10', (direction) => {
    expect(scoresIn(hop(emptyRun({ y: 9 }), direction))).toEqual([['hop', 10]]);
  });

  test("only a frog's first 25 score, and the next frog starts afresh", () => {
    const run = emptyRun();
    times(30, (index) => hop(run, index % 2 ? 'left' : 'right'));
    expect(run.status).toMatchObject({ score: 250, stats: { hops: 30 } });
    hopHome(run, 0);
    finishInterlude(run);
    expect(scoresIn(hop(run))).toEqual([['hop', 10]]);
  });
});

describe('homes', () => {
  test.each([
    [600, 200],
    [599, 190],
    [30, 10],
  ])('one reached with %i steps left scores 50 and a bonus of %i', (left, bonus) => {
    const run = emptyRun();
    run.state.frog.clock = left + HOP_STEPS;
    expect(scoresIn(hopHome(run, 1))).toEqual([
      ['hop', 10],
      ['home', 50],
      ['time-bonus', bonus],
    ]);
  });

  test('one reached on the last step counts, with no bonus', () => {
    const run = emptyRun();
    run.state.frog.clock = HOP_STEPS;
    expect(reasonsIn(hopHome(run, 1))).toEqual(['hop', 'home']);
    expect(run.status.lives).toBe(3);
  });

  test('it stays filled, and a new frog starts with a full clock', () => {
    const run = emptyRun({}, { timeLimit: 20 });
    hopHome(run, 3);
    finishInterlude(run);
    expect(run.state.homes).toEqual([false, false, false, true, false]);
    expect(run.state.frog).toMatchObject({ x: 6.5, y: ROWS.verge, clock: 1200 });
  });

  test('all five score 1,000 and start the next level', () => {
    const run = emptyRun();
    const events = times(5, (home) => [...hopHome(run, home), ...finishInterlude(run)]);
    expect(reasonsIn(events.slice(0, 4).flat())).not.toContain('level');
    expect(scoresIn(events[4]!)).toContainEqual(['level', 1000]);
    expect(events[4]).toContainEqual({ type: 'levelUp', level: 2 });
    expect(run.state.homes).not.toContain(true);
    expect(run.status).toMatchObject({ level: 2, stats: { homes: 5 } });
  });
});

describe('the fly', () => {
  test('scores 200 in the home that it visits', () => {
    const run = emptyRun();
    run.state.visitor = { kind: 'fly', home: 2, age: 0 };
    expect(reasonsIn(hopHome(run, 1))).not.toContain('fly');
    finishInterlude(run);
    expect(scoresIn(hopHome(run, 2))).toContainEqual(['fly', 200]);
    expect(run.status.stats.flies).toBe(1);
  });

  test('scores nothing before it has come', () => {
    expect(reasonsIn(hopHome(emptyRun(), 4))).not.toContain('fly');
  });
});

describe('the companion', () => {
  function landBeside(distance: number) {
    const run = emptyRun({ y: 5 });
    const log = put(run, 4, 6.5 + distance, { kind: 'log', length: 3, passenger: 'companion' });
    hop(run);
    return { run, log };
  }

  test('is picked up from its log, and scores 200 at home', () => {
    const { run, log } = landBeside(0.5);
    expect(log.passenger).toBeUndefined();
    expect(scoresIn(hopHome(run, 0))).toContainEqual(['companion', 200]);
    expect(run.status.stats.companions).toBe(1);
  });

  test('is not picked up from the far end of the log', () => {
    expect(reasonsIn(hopHome(landBeside(1.2).run, 0))).not.toContain('companion');
  });

  test('is lost with the frog', () => {
    const { run } = landBeside(0);
    hop(run);
    finishInterlude(run);
    expect(reasonsIn(hopHome(run, 0))).toEqual(['hop', 'home', 'time-bonus']);
  });

  test('is followed by another, which boards out of sight', () => {
    const run = startRun(game, { timeLimit: 300 });
    const lane = run.state.lanes[ROWS.companion]!;
    for (const log of lane.movers) delete log.passenger;
    run.state.frog.hasCompanion = true;
    hopHome(run, 0);
    const carrier = () => lane.movers.find(({ passenger }) => passenger);
    advance(run, COMPANION_WAIT);
    expect(carrier()).toBeUndefined();
    for (let step = 0; step < 600 && !carrier(); step++) run.step();
    expect(middleOf(lane, carrier()!)).toBeLessThan(-1);
  });
});

test('there is one extra life, at 10,000', () => {
  const run = emptyRun();
  run.state.score = 9980;
  hop(run);
  expect(run.status.lives).toBe(3);
  expect(hop(run)).toContainEqual({ type: 'extraLife' });
  run.state.score = 20_000;
  hop(run);
  expect(run.status.lives).toBe(4);
});
