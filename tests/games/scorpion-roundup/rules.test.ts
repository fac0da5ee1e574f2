import { describe, expect, test } from 'vitest';
import { times } from '../../../src/engine/math.js';
import { game } from '../../../src/games/scorpion-roundup/game.js';
import { advance, startRun } from '../../support/runs.js';
import { stage, swingAt } from './support.js';

const typesOf = (events: { type: string }[]) => events.map(({ type }) => type);
/** One step from getting across. */
const LEAVING = { x: 508 };
const SITTING = { isResting: true, gaitSteps: 1000 };

/** Takes each scorpion off the field as it arrives, and lists them. */
function arrivals(startLevel: number, count: number) {
  const run = startRun(game, { startLevel });
  run.state.stepsToSwarm = 1e9;
  const seen = [];
  for (let step = 0; seen.length < count; step++) {
    run.state.scorpions = [];
    const events = run.step();
    seen.push(...run.state.scorpions.map((scorpion) => ({ ...scorpion, step, events })));
  }
  return seen;
}

describe('scorpions', () => {
  test.each([
    [1, 72],
    [10, 180],
    [25, 360],
    [99, 360],
  ])('at level %i run straight at %i px/s, and pass through each other', (startLevel, speed) => {
    const run = stage([{ x: 0 }, { x: 480, heading: -1 }], { startLevel });
    advance(run, 60);
    const [rightward, leftward] = run.state.scorpions;
    expect(rightward.x).toBeCloseTo(speed);
    expect(leftward.x).toBeCloseTo(480 - speed);
    expect([rightward.y, leftward.y]).toEqual([170, 170]);
  });

  test.each([
    [1, 12 / 20],
    [11, 12 / 15],
    [28, 12 / 6],
    [40, 12 / 6],
    [99, 12 / 6],
  ])('at level %i arrive %f times a second, with no drought or pile-up', (level, rate) => {
    const steps = arrivals(level, 1000).map(({ step }) => step);
    const gaps = steps.slice(1).map((step, index) => ((step - steps[index]) / 60) * rate);
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeCloseTo(1, 1);
    expect(Math.min(...gaps)).toBeGreaterThan(0.25);
    expect(Math.min(...gaps)).toBeLessThan(0.4);
    expect(Math.max(...gaps)).toBeLessThan(1.75);
  });

  test('enter unseen from both sides of all five lanes, and are rarely golden', () => {
    const seen = arrivals(30, 1000);
    const entrances = [60, 104, 148, 192, 236].flatMap((top) => [
      `-29 ${top + 22} 1`,
      `509 ${top + 22} -1`,
    ]);
    expect(new Set(seen.map(({ x, y, heading }) => `${x} ${y} ${heading}`))).toEqual(
      new Set(entrances),
    );
    const golden = seen.filter(({ isGolden }) => isGolden);
    expect(golden.length).toBeGreaterThan(20);
    expect(golden.length).toBeLessThan(60);
    expect(seen.filter(({ events }) => events.length > 0)).toEqual(golden);
  });

  test.each([
    ['normal', false],
    ['hard', true],
  ])('at %s, stop on the way: %s', (difficulty, stops) => {
    const run = stage([{ x: 0 }], { difficulty });
    const strides = times(200, () => {
      run.step();
      const [{ x, previousX }] = run.state.scorpions;
      return x - previousX;
    });
    expect(strides.includes(0)).toBe(stops);
    expect(strides.slice(100).some((stride) => stride > 0)).toBe(true);
  });

  test.each(['easy', 'normal', 'hard'])('none gets across in the first 4 s at %s', (difficulty) => {
    expect(typesOf(advance(startRun(game, { difficulty }), 240))).not.toContain('lifeLost');
  });
});

describe('a swing', () => {
  test('catches only the scorpion that is nearest to the middle of the hoop', () => {
    const run = stage([{ x: 255 }, {}, { x: 260 }, { x: 400 }]);
    expect(swingAt(run, 240, 170)).toMatchObject([
      { type: 'caught', scorpion: { id: 1 } },
      { type: 'score', score: 1, delta: 1, reason: 'catch' },
    ]);
    expect(run.state.scorpions.map(({ id }) => id)).toEqual([0, 2, 3]);
  });

  test('dead on a scorpion at easy never catches its neighbour', () => {
    const run = stage([{ y: 126 }, {}, { y: 214 }], { difficulty: 'easy' });
    expect(swingAt(run, 240, 170)[0]).toMatchObject({ scorpion: { id: 1 } });
  });

  test.each([
    ['normal', 50, 0, 'caught'],
    ['normal', -51, 0, 'missed'],
    ['normal', 0, -40, 'caught'],
    ['normal', 0, 41, 'missed'],
    ['normal', 45, 35, 'missed'],
    ['easy', 57, 0, 'caught'],
    ['easy', 58, 0, 'missed'],
  ])('at %s, %i px along and %i px across, has %s', (difficulty, along, across, result) => {
    expect(swingAt(stage([{}], { difficulty }), 240 + along, 170 + across)[0].type).toBe(result);
  });

  test.each([
    [{}, 15, 2],
    [{ startLevel: 7, catchesPerLevel: 2 }, 2, 8],
  ])('with %o raises the level on catch %i', (props, needed, level) => {
    const run = stage(
      times(needed, () => ({})),
      props,
    );
    const earlier = times(needed - 1, () => swingAt(run, 240, 170)).flat();
    expect(typesOf(earlier)).not.toContain('levelUp');
    expect(swingAt(run, 240, 170).at(-1)).toEqual({ type: 'levelUp', level });
  });

  test('counts towards streak and accuracy', () => {
    const run = stage([SITTING, SITTING, SITTING]);
    expect(run.status.stats.accuracy).toBe(0);
    for (const y of [170, 170, 20, 170]) {
      swingAt(run, 240, y);
      advance(run, 20);
    }
    expect(run.status.stats).toMatchObject({ swings: 4, accuracy: 75, streak: 1, bestStreak: 2 });
  });

  test.each([
    ['easy', 16],
    ['normal', 20],
    ['hard', 24],
  ])('that misses at %s holds the net for %i steps', (difficulty, steps) => {
    const run = stage([SITTING], { difficulty });
    swingAt(run, 0, 0);
    expect([...swingAt(run, 240, 170), ...advance(run, steps - 2)]).toEqual([]);
    expect(typesOf(swingAt(run, 240, 170))).toContain('caught');
    expect(run.status.stats.swings).toBe(2);
  });

  test('that misses again holds it longer, up to three times as long, until a catch', () => {
    const run = stage([SITTING]);
    const waits = [20, 20, 20, 20, 170, 20].map((y) => {
      swingAt(run, 240, y);
      let steps = 1;
      for (; run.state.net.recoverySteps > 0; steps++) run.step();
      return steps;
    });
    expect(waits).toEqual([20, 40, 60, 60, 1, 20]);
  });

  test('made just before the net recovers is kept, once', () => {
    const run = stage([{ isResting: true, gaitSteps: 100 }], { difficulty: 'hard' });
    swingAt(run, 0, 0);
    advance(run, 18);
    expect(swingAt(run, 240, 170)).toEqual([]);
    expect(typesOf(advance(run, 30))).toEqual(['caught', 'score']);
  });
});

describe('an escape', () => {
  test('counts only once the scorpion is fully across, and ends the streak', () => {
    const run = stage([{ x: 480 }, {}]);
    swingAt(run, 240, 170);
    expect(advance(run, 23)).toEqual([]);
    expect(run.step().at(-1)).toEqual({ type: 'lifeLost', lives: 4, cause: 'escaped' });
    expect(run.status.stats).toMatchObject({ lost: 1, streak: 0, bestStreak: 1 });
  });

  test.each([
    [{}, 5],
    [{ maxEscapes: 1 }, 1],
  ])('with %o ends the run on loss %i, and freezes the counts', (props, limit) => {
    const run = stage([...times(7, () => LEAVING), {}], props);
    expect(typesOf(run.step()).filter((type) => type === 'lifeLost')).toHaveLength(limit);
    expect(swingAt(run, 240, 170)).toEqual([]);
    expect(run.status).toMatchObject({ over: true, lives: 0, score: 0, stats: { lost: limit } });
  });
});

describe('a golden scorpion', () => {
  test('runs faster, and costs nothing if it gets across', () => {
    const run = stage([{ x: 0, isGolden: true }]);
    advance(run, 60);
    expect(run.state.scorpions[0].x).toBeCloseTo(108);
    expect(advance(run, 300)).toEqual([]);
    expect(run.state).toMatchObject({ scorpions: [], lost: 0 });
  });

  test('counts as a catch, and takes one off Lost, down to 0', () => {
    const run = stage([LEAVING, { isGolden: true }, { isGolden: true }]);
    run.step();
    expect(run.status.lives).toBe(4);
    for (const isRefund of [true, false]) {
      expect(swingAt(run, 240, 170)).toMatchObject([{ isRefund }, { delta: 1, reason: 'golden' }]);
      expect(run.status.lives).toBe(5);
    }
    expect(run.status.stats).toMatchObject({ caught: 2, golden: 2, lost: 0 });
  });
});

describe('steering', () => {
  function travel(x: number, y: number, props = {}) {
    const run = stage([], props);
    run.send({ type: 'point', x: 0, y: 0 });
    run.send({ type: 'steer', x: x * 16, y: y * 16 });
    advance(run, 30);
    return Math.hypot(run.state.net.x, run.state.net.y);
  }

  test('is no faster on a diagonal, and slower with a half-tilted stick', () => {
    expect(travel(1, 1)).toBeCloseTo(travel(1, 0));
    expect(travel(0.5, 0)).toBeCloseTo(travel(1, 0) / 2);
  });

  test('outruns the fastest ordinary scorpion', () => {
    expect(travel(1, 0, { startLevel: 99, difficulty: 'hard' })).toBeGreaterThan(540 / 2);
  });

  test('brings back a net that the pointer took away', () => {
    const run = stage([]);
    run.send({ type: 'withdraw' });
    run.step();
    expect(run.state.net.isShown).toBe(false);
    run.send({ type: 'steer', x: 16, y: 0 });
    run.step();
    expect(run.state.net.isShown).toBe(true);
  });
});
