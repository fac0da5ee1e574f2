import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../src/engine/math.js';
import { game } from '../../../src/games/coding-wizard/game.js';
import { isLandAt, tileAt } from '../../../src/games/coding-wizard/land.js';
import { DURATION, TILE, WIZARD } from '../../../src/games/coding-wizard/tuning.js';
import { advance, startRun } from '../../support/runs.js';
import { act, addBug, meadow, ofType, steer } from './staging.js';

function walked(run, x, y, steps) {
  const from = { ...run.state.wizard };
  steer(run, x, y);
  advance(run, steps);
  return distanceBetween(from, run.state.wizard);
}

function found(kind, changes = {}) {
  const run = meadow();
  Object.assign(run.state, changes);
  run.state.loot.push({ x: run.state.wizard.x, y: run.state.wizard.y, kind, stepsLeft: 9 });
  expect(run.step()).toContainEqual({ type: 'collected', kind });
  expect(run.state.loot).toEqual([]);
  return run;
}

describe('walking', () => {
  test('is no faster on a diagonal, and slower at half tilt', () => {
    expect(walked(meadow(), 1, 0, 40)).toBeCloseTo(40 * WIZARD.speed);
    expect(walked(meadow(), -1, 1, 40)).toBeCloseTo(40 * WIZARD.speed);
    expect(walked(meadow(), 0, 0.5, 40)).toBeCloseTo(20 * WIZARD.speed);
  });

  test.each(['~', 'T'])('stops at %s, and slides along it', (obstacle) => {
    const run = meadow((column) => (column === 27 ? obstacle : '.'));
    walked(run, 1, 0, 60);
    expect(run.state.wizard.x).toBeLessThan(27 * TILE);
    expect(walked(run, 1, 1, 20)).toBeGreaterThan(TILE * 0.9);
  });

  test('sidesteps onto a bridge that is nearly in line', () => {
    const run = meadow((column, row) => (column !== 27 ? '.' : row === 25 ? '=' : '~'));
    run.state.wizard.y += 10;
    walked(run, 1, 0, 80);
    expect(run.state.wizard.x).toBeGreaterThan(28 * TILE);
  });
});

describe('the trail', () => {
  test('gives a point and a mana for each new tile, once', () => {
    const run = meadow();
    steer(run, 1, 0);
    const events = advance(run, 42);
    expect(ofType(events, 'score').map(({ delta, reason }) => [delta, reason])).toEqual(
      Array(3).fill([1, 'trail']),
    );
    walked(run, -1, 0, 42);
    expect(run.state).toMatchObject({ score: 3, mana: 33, stats: { tiles: 3 } });
  });

  test('fills mana no further than 100', () => {
    const run = meadow();
    run.state.mana = 99;
    walked(run, 1, 0, 60);
    expect(run.state.mana).toBe(100);
  });

  test('is not the only source: mana trickles back to five fireballs', () => {
    const run = meadow();
    run.state.mana = 0;
    advance(run, 1200);
    expect(run.state.mana).toBe(10);
  });
});

describe('loot', () => {
  test('a potion gives 25 mana', () => expect(found('mana').state.mana).toBe(55));

  test('scores 30', () => expect(found('coffee').state.score).toBe(30));

  test('a heart gives a life, up to nine', () => {
    expect(found('heart').state.lives).toBe(4);
    expect(found('heart', { lives: 9 }).state.lives).toBe(9);
  });

  test('coffee speeds him up for a while', () => {
    const run = found('coffee');
    expect(walked(run, 1, 0, 20)).toBeCloseTo(20 * WIZARD.speed * WIZARD.coffeeBoost);
    walked(run, 0, 0, DURATION.coffee);
    expect(walked(run, 1, 0, 20)).toBeCloseTo(20 * WIZARD.speed);
  });

  test.each(['lightning', 'freeze', 'shield'])('a %s scroll is held, and shown', (kind) => {
    const { state } = found(kind, { scroll: kind === 'shield' ? 'freeze' : 'shield' });
    expect(game.buttons(state)[1]).toMatchObject({ label: kind, disabled: false });
  });

  test('fades if it is left', () => {
    const run = meadow();
    run.state.loot.push({ x: 8, y: 8, kind: 'heart', stepsLeft: 5 });
    advance(run, 4);
    expect(run.state.loot).toHaveLength(1);
    run.step();
    expect(run.state).toMatchObject({ loot: [], lives: 3 });
  });
});

describe('a new map', () => {
  test('keeps score, lives, mana, level and bugs, and clears the trail', () => {
    const run = startRun(game, { startLevel: 5, lives: 2 });
    walked(run, 1, 0, 60);
    const { score, lives, mana, level, land, bugs } = run.state;
    const kinds = bugs.map(({ kind }) => kind);
    run.send({ type: 'newMap' });
    expect(run.step(false)).toEqual([{ type: 'mapChanged' }]);

    const { state } = run;
    expect(score).toBeGreaterThan(0);
    expect(state).toMatchObject({ score, lives, mana, level });
    expect(state.land.terrain).not.toBe(land.terrain);
    expect(state.bugs.map(({ kind }) => kind)).toEqual(kinds);
    expect(state.trail.flatMap((isTrodden, tile) => (isTrodden ? [tile] : []))).toEqual([
      tileAt(state.wizard),
    ]);
  });

  test('leaves walkers and loot on land', () => {
    const run = startRun(game);
    run.state.loot = run.state.bugs.map(({ x, y }) => ({ x, y, kind: 'mana', stepsLeft: 999 }));
    run.step();
    for (let change = 0; change < 20; change++) {
      run.state.timers.newMap = 0;
      expect(ofType(act(run, { type: 'newMap' }), 'mapChanged')).toHaveLength(1);
      const { land, bugs, loot, wizard } = run.state;
      for (const { x, y } of [wizard, ...bugs, ...loot]) {
        expect(isLandAt(land.terrain, x, y)).toBe(true);
      }
    }
  });

  test('is no escape from a bug at his heels', () => {
    const run = meadow();
    const bug = addBug(run, 'beetle', 20, 0);
    act(run, { type: 'newMap' });
    expect(distanceBetween(bug, run.state.wizard)).toBeLessThan(2 * TILE);
  });

  test('on the title screen, starts the bugs at a safe distance again', () => {
    for (let seed = 0; seed < 10; seed++) {
      const run = startRun(game, { seed });
      run.send({ type: 'newMap' });
      run.step(false);
      const { bugs, wizard } = run.state;
      expect(bugs).toHaveLength(16);
      for (const bug of bugs) expect(distanceBetween(bug, wizard)).toBeGreaterThanOrEqual(6 * TILE);
    }
  });

  test('can be taken once in 30 seconds, and its button waits too', () => {
    const run = meadow();
    const isWaiting = () => game.buttons(run.state)[2].disabled;
    act(run, { type: 'newMap' });
    const { land } = run.state;
    advance(run, 1797);
    expect(isWaiting()).toBe(true);
    expect(act(run, { type: 'newMap' })).toEqual([{ type: 'mapRefused' }]);
    expect(run.state.land).toBe(land);
    expect([run.step(), isWaiting()]).toEqual([[{ type: 'mapReady' }], false]);
    expect(ofType(act(run, { type: 'newMap' }), 'mapChanged')).toHaveLength(1);
  });

  test.each([0, 1])('is made once for a thousand requests in step %i', (steps) => {
    const run = startRun(game);
    advance(run, steps);
    for (let request = 0; request < 1000; request++) run.send({ type: 'newMap' });
    expect(ofType(run.step(), 'mapChanged')).toHaveLength(1);
  });

  test('from the title screen costs no wait', () => {
    const run = startRun(game);
    expect(ofType(act(run, { type: 'newMap' }), 'mapReady')).toEqual([]);
    expect(ofType(act(run, { type: 'newMap' }), 'mapChanged')).toHaveLength(1);
  });

  test('is the same for everyone on a seed, however they have played', () => {
    const [early, late] = [10, 200].map((steps) => {
      const run = startRun(game, { seed: 'contest' });
      act(run, { type: 'special' });
      advance(run, steps);
      act(run, { type: 'newMap' });
      return run.state.land.terrain;
    });
    expect(early).toBe(late);
  });

  test('by default is the same under every seed, and at random follows the seed', () => {
    const terrain = (props) => startRun(game, props).state.land.terrain;
    expect(terrain({ seed: 1 })).toBe(terrain({ seed: 2 }));
    expect(terrain({ seed: 1, map: 'random' })).toBe(terrain({ seed: 1, map: 'random' }));
    expect(terrain({ seed: 1, map: 'random' })).not.toBe(terrain({ seed: 2, map: 'random' }));
  });
});
