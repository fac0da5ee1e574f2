import { describe, expect, test } from 'vitest';
import { createText } from '../../../src/runtime/text.js';
import { times } from '../../../src/engine/math.js';
import { game } from '../../../src/games/jogger/game.js';
import { nameOfRun } from '../../../src/games/jogger/hud.js';
import { lengthOf, milesOf } from '../../../src/games/jogger/runs.js';
import { JOGGER, PICKUPS, POWER_STEPS, RUN } from '../../../src/games/jogger/tuning.js';
import { advance, startRun } from '../../support/runs.js';
import { ofType, stage } from './support.js';

describe('steering', () => {
  test('the jogger waits for a direction, then keeps running until a wall', () => {
    const { run, state, steer } = stage();
    advance(run, 30);
    expect(state.jogger).toMatchObject({ x: 50, y: 50 });
    steer('right');
    advance(run, 60);
    expect(state.jogger).toMatchObject({ x: 200, y: 50 });
    expect(ofType(advance(run, 150), 'stopped')).toHaveLength(1);
    expect(state.jogger).toMatchObject({ x: 450, y: 50, isMoving: false });
  });

  test('turning back happens in the same step', () => {
    const { run, state, steer } = stage();
    steer('right');
    advance(run, 10);
    steer('left');
    advance(run);
    expect(state.jogger.x).toBe(72.5);
  });

  test('an early turn is taken at the next corner that allows it, without losing pace', () => {
    const { run, state, steer } = stage(450, 50);
    steer('left');
    advance(run, 50);
    // The junction at 250 has no way up, and the one at 150 has.
    steer('up');
    advance(run, 74);
    expect(state.jogger).toMatchObject({ x: 150, y: 40, heading: 'up', turn: null });
  });

  test.each([
    [44, 150],
    [47, 250],
  ])('a turn pressed after %i steps is taken at x = %i', (steps, x) => {
    const { run, state, steer } = stage();
    steer('right');
    advance(run, steps);
    steer('down');
    advance(run, 50);
    expect(state.jogger).toMatchObject({ x, heading: 'down' });
  });

  test('the jogger wraps at the edge of a through street', () => {
    const { run, state, steer } = stage(50, 150);
    steer('left');
    advance(run, 30);
    expect(state.jogger).toMatchObject({ x: 475, y: 150 });
    expect(state.covered).toBe(75);
  });
});

describe('distance', () => {
  test('pushing against a wall earns none', () => {
    const { run, state, steer } = stage();
    times(100, () => [steer('up'), steer('left'), run.step()]);
    expect([state.covered, state.score]).toEqual([0, 0]);
  });

  test('counts down in the HUD in either unit, and scores in hundredths of a mile', () => {
    const { run, state, steer } = stage();
    steer('right');
    advance(run, 200);
    expect(run.status).toMatchObject({ score: 25, stats: { miles: 0.25 } });
    expect(game.hud(state, { units: 'mi' })[0]).toMatchObject({ value: 0.75, format: 'mi' });
    expect(game.hud(state, { units: 'km' })[0]).toMatchObject({
      value: 1.21,
      format: 'km',
    });
  });

  test('the tape brings a bonus, a safe break, and then a longer run in a new city', () => {
    const { run, state, steer, add } = stage();
    const { city } = state;
    state.covered = RUN.firstMile - 1;
    steer('right');
    expect(run.step()).toMatchObject([
      { type: 'cornered' },
      { type: 'score', reason: 'distance', score: 100 },
      { type: 'finished' },
      { type: 'score', reason: 'finish', delta: 100 },
    ]);
    add('bus', state.jogger.x, state.jogger.y, 'left');
    expect(advance(run, RUN.rest - 1)).toEqual([]);
    steer('down');
    expect(run.step()).toEqual([{ type: 'levelUp', level: 2 }]);
    expect(state).toMatchObject({ covered: 0, hitBy: null, jogger: { turn: 'down' } });
    expect(state.city).not.toEqual(city);
    expect(run.status.stats).toMatchObject({ miles: 1, runsFinished: 1 });
  });

  test('runs are named, grow without end, and never take two minutes', () => {
    const text = createText(game.labels, 'en');
    expect(times(11, (index) => nameOfRun(index + 1, 'mi', text)).join(', ')).toBe(
      '1 mile, 2 miles, 5K, 5 miles, 10K, 10 miles, Half marathon, Marathon, 50K, ' +
        '50 mi ultra, 75 mi ultra',
    );
    expect(nameOfRun(10, 'km', text)).toBe('80 km ultra');
    for (let level = 1; level < 500; level++) {
      expect(milesOf(level + 1)).toBeGreaterThan(milesOf(level));
      expect(lengthOf(level) / JOGGER.speed).toBeLessThan(120);
    }
  });
});

describe('being hit', () => {
  test.each(['bus', 'car', 'sweeper'] as const)('one hit by a %s ends the game', (cause) => {
    const { run, state, steer, add } = stage(250, 150);
    add(cause, 170, 150, 'right');
    expect(ofType(advance(run, 60), 'lifeLost')).toEqual([{ type: 'lifeLost', lives: 0, cause }]);
    steer('up');
    expect(advance(run, RUN.fall)).toEqual([]);
    expect(state.jogger).toMatchObject({ x: 250, y: 150 });
    expect(run.status).toMatchObject({ over: true, lives: 0 });
  });

  test('the jogger cannot squeeze past a bus', () => {
    const { run, state, steer, add } = stage(50, 150);
    add('bus', 400, 150, 'left', 130);
    steer('right');
    advance(run, 120);
    expect(state.hitBy).toBe('bus');
  });

  test('a bus that is still out of sight does not hurt', () => {
    const { run, state, steer, add } = stage(50, 150);
    add('bus', -36, 150, 'right').waiting = 50;
    steer('left');
    advance(run, 40);
    expect(state.hitBy).toBeNull();
  });
});

describe('pickups', () => {
  test.each([
    ['water', 25],
    ['banana', 50],
    ['medal', 100],
  ] as const)('%s scores %i, once', (kind, delta) => {
    const { run, state } = stage();
    state.pickups = [{ kind, x: 50, y: 50, stepsLeft: 99 }];
    expect(ofType(advance(run, 5), 'score')).toMatchObject([{ reason: 'goodie', delta }]);
    expect(run.status.stats).toMatchObject({ goodies: 1, powerUps: 0 });
  });

  test('they appear away from the jogger, and go after a while', () => {
    const { run, state } = stage();
    state.loitering = -1e9;
    advance(run, PICKUPS.interval);
    const [first] = state.pickups;
    expect(Math.hypot(first.x - 50, first.y - 50)).toBeGreaterThan(PICKUPS.berth);
    advance(run, PICKUPS.life - 1);
    expect(state.pickups).toContain(first);
    advance(run);
    expect(state.pickups).not.toContain(first);
  });

  test('shoes quicken the jogger until they run out', () => {
    const { run, state, steer } = stage(50, 150);
    state.pickups = [{ kind: 'shoes', x: 50, y: 150, stepsLeft: 99 }];
    advance(run);
    steer('right');
    for (let step = 0; step < POWER_STEPS.shoes + 100; step++) {
      state.pickups = [];
      run.step();
    }
    expect(state.covered).toBeCloseTo((POWER_STEPS.shoes * JOGGER.shoesBoost + 100) * 2.5);
    expect(run.status.stats.powerUps).toBe(1);
  });

  test('a shield absorbs one hit and no more', () => {
    const { run, state, add } = stage(250, 150);
    state.pickups = [{ kind: 'shield', x: 250, y: 150, stepsLeft: 99 }];
    add('bus', 200, 150, 'right');
    add('bus', 40, 150, 'right');
    expect(ofType(advance(run, 140), 'shielded')).toHaveLength(1);
    expect(state.hitBy).toBeNull();
    advance(run, 60);
    expect(state.hitBy).toBe('bus');
  });

  test('a shield that has run out absorbs nothing', () => {
    const { run, state, add } = stage(250, 150);
    state.powers.shield = 10;
    add('bus', 170, 150, 'right');
    expect(ofType(advance(run, 60), 'powerEnded')).toHaveLength(1);
    expect(state.hitBy).toBe('bus');
  });
});

test('startLevel picks the first run, from 1 to 99', () => {
  expect(startRun(game, { startLevel: '8' }).status).toMatchObject({ level: 8, score: 0 });
  expect(() => startRun(game, { startLevel: 100 })).toThrow('from 1 to 99');
  expect(() => startRun(game, { units: 'furlongs' })).toThrow('mi, km');
});
