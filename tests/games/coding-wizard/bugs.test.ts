import { describe, expect, test } from 'vitest';
import { distanceBetween, times } from '../../../src/engine/math.js';
import { damage } from '../../../src/games/coding-wizard/bugs.js';
import { game } from '../../../src/games/coding-wizard/game.js';
import { cameraOn, isInView, isLandAt } from '../../../src/games/coding-wizard/land.js';
import { DURATION, LOOT_ODDS, SPECIES, TILE } from '../../../src/games/coding-wizard/tuning.js';
import { advance, startRun } from '../../support/runs.js';
import { addBug, cast, emptyRun, meadow, ofType, placeWizard } from './staging.js';

/** A river down column 28, with a bridge on row 20. */
const river = (column, row) => (column !== 28 ? '.' : row === 20 ? '=' : '~');
const kindsOf = (run) => run.state.bugs.map(({ kind }) => kind);

function destroy(run, bug) {
  const events = [];
  damage(run.state, bug, bug.health, { random: run.random, emit: (event) => events.push(event) });
  run.state.bugs = run.state.bugs.filter(({ health }) => health > 0);
  return events;
}

/** How far a bug moves in each step. */
function strides(run, bug, steps) {
  return times(steps, () => {
    run.step();
    return distanceBetween(bug, { x: bug.lastX, y: bug.lastY });
  });
}

describe('at the start', () => {
  test('sixteen bugs have their own places, kinds and speeds', () => {
    const { bugs } = startRun(game).state;
    expect(bugs).toHaveLength(16);
    expect(new Set(bugs.map(({ speed }) => speed)).size).toBe(16);
    expect(new Set(bugs.map(({ kind }) => kind))).toEqual(new Set(['beetle', 'ant', 'cricket']));
  });

  test('nothing bites for three seconds, and a wizard who does nothing loses', () => {
    for (let seed = 0; seed < 10; seed++) {
      const run = startRun(game, { seed, map: seed % 2 ? 'random' : 'default' });
      expect(ofType(advance(run, 180), 'lifeLost')).toEqual([]);
      advance(run, 60 * 40);
      expect(run.status).toMatchObject({ over: true, lives: 0, score: 0 });
    }
  });
});

describe('a bite', () => {
  test('costs a life and 10 points, and the bug despawns', () => {
    const run = meadow();
    run.state.score = 25;
    const bug = addBug(run, 'ant', 12, 0);
    const events = advance(run, 10);
    expect(events).toContainEqual({ type: 'lifeLost', lives: 2, cause: 'ant' });
    expect(ofType(events, 'score')).toMatchObject([{ score: 15, delta: -10, reason: 'bitten' }]);
    expect(run.state.bugs).not.toContain(bug);
    expect(run.state.bugs).toHaveLength(1);
  });

  test('never takes the score below 0, and leaves him invulnerable for a while', () => {
    const run = meadow();
    run.state.score = 4;
    addBug(run, 'beetle', 2, 0);
    addBug(run, 'beetle', -2, 0);
    addBug(run, 'beetle', 0, 40);
    advance(run, DURATION.invulnerable);
    expect(run.state).toMatchObject({ lives: 2, score: 0 });
    addBug(run, 'beetle', 2, 0);
    run.step();
    expect(run.state.lives).toBe(1);
  });

  test('on the last life ends the run, once he has fallen', () => {
    const run = meadow(undefined, { lives: 1 });
    addBug(run, 'beetle', 2, 0);
    run.step();
    expect(cast(run, 1, 0)).toEqual([]);
    expect(run.status).toMatchObject({ lives: 0, over: false });
    advance(run, DURATION.dying);
    expect(run.status.over).toBe(true);
  });
});

describe('the kinds', () => {
  test('a beetle walks steadily, round water and over the bridge', () => {
    const run = meadow(river);
    const bug = addBug(run, 'beetle', 6 * TILE, 0);
    let highest = bug.y;
    while (bug.health > 0) {
      expect(strides(run, bug, 1)[0]).toBeCloseTo(SPECIES.beetle.speed);
      expect(isLandAt(run.state.land.terrain, bug.x, bug.y)).toBe(true);
      highest = Math.min(highest, bug.y);
    }
    expect(Math.floor(highest / TILE)).toBe(20);
  });

  test('a moth flies straight over water', () => {
    const run = meadow(river);
    const bug = addBug(run, 'moth', 6 * TILE, 0);
    advance(run, (6 * TILE) / SPECIES.moth.speed);
    expect([bug.health, bug.y]).toEqual([0, run.state.wizard.y]);
  });

  test('an ant charges when it is near', () => {
    const run = meadow();
    const moves = strides(run, addBug(run, 'ant', 6 * TILE, 0), 60);
    expect(moves.at(-1) / moves[0]).toBeCloseTo(1.6);
  });

  test('a cricket rests and leaps', () => {
    const run = meadow();
    const moves = strides(run, addBug(run, 'cricket', 9 * TILE, 0), 60);
    expect(moves.filter((move) => move === 0)).toHaveLength(34);
    expect(Math.max(...moves)).toBeCloseTo(SPECIES.cricket.speed);
  });

  test('a snail takes three hits', () => {
    const run = meadow();
    const snail = addBug(run, 'snail', 80, 0);
    const healths = times(3, () => {
      cast(run, 1, 0);
      advance(run, 20);
      return snail.health;
    });
    expect([healths, run.state.score]).toEqual([[2, 1, 0], 10]);
  });

  test('a spider splits into two mites, which never respawn', () => {
    const run = meadow();
    destroy(run, addBug(run, 'spider', 80, 0));
    const mites = run.state.bugs.filter(({ kind }) => kind === 'mite');
    expect([mites.length, run.state.bugs.length]).toEqual([2, 3]);
    for (const mite of mites) destroy(run, mite);
    expect(run.state.bugs).toHaveLength(1);
  });

  test('bugs from one spot do not stay stacked', () => {
    const run = meadow();
    const bugs = times(8, () => addBug(run, 'beetle', 200, 0));
    advance(run, 120);
    const gaps = bugs.flatMap((bug, index) =>
      bugs.slice(0, index).map((other) => distanceBetween(bug, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(10);
  });
});

describe('levels', () => {
  test('fourteen kills bring level 2, with more and faster bugs', () => {
    const run = startRun(game);
    const events = times(14, () => destroy(run, run.state.bugs[0]));
    expect(events.findIndex((step) => ofType(step, 'levelUp').length > 0)).toBe(13);
    expect([run.state.level, run.state.bugs.length]).toEqual([2, 18]);

    const [slow, fast] = [1, 2].map((startLevel) => {
      const staged = meadow(undefined, { startLevel });
      return strides(staged, addBug(staged, 'beetle', 99, 0), 1)[0];
    });
    expect(fast).toBeGreaterThan(slow);
  });

  test('all six kinds are about by level 4', () => {
    const kinds = times(4, (seed) => kindsOf(startRun(game, { seed, startLevel: 4 })));
    expect(new Set(kinds.flat()).size).toBe(6);
  });

  test('every fifth brings one boss', () => {
    const run = meadow();
    const bossLevels = times(14, () => {
      Object.assign(run.state, { bugs: [], killsToLevel: 1 });
      destroy(run, addBug(run, 'beetle', 50, 0));
      return kindsOf(run).flatMap((kind) => (kind === 'boss' ? [run.state.level] : []));
    });
    expect(bossLevels.flat()).toEqual([5, 10, 15]);
  });
});

describe('a boss', () => {
  test('takes many hits, leaves a heart and 250 points, and never respawns', () => {
    const run = meadow(undefined, { startLevel: 10 });
    const boss = addBug(run, 'boss', 90, 0);
    expect(boss.health).toBe(32);
    expect(ofType(destroy(run, boss), 'score')).toMatchObject([{ delta: 250, reason: 'boss' }]);
    expect(run.state).toMatchObject({ bugs: [], loot: [{ kind: 'heart' }], stats: { bosses: 1 } });
  });

  test('rests and then hatches mites, but only near the wizard', () => {
    const run = meadow();
    addBug(run, 'boss', 120, 0);
    addBug(run, 'boss', -300, 0);
    advance(run, SPECIES.boss.gait.rest);
    expect(kindsOf(run)).toEqual(['boss', 'boss', 'mite', 'mite']);
  });

  test('outlasts a shield, and then bites like any bug', () => {
    const run = meadow();
    run.state.timers.shield = 10;
    addBug(run, 'boss', 5, 0);
    expect(advance(run, 9)).toEqual([]);
    expect(run.step()).toContainEqual({ type: 'lifeLost', lives: 2, cause: 'boss' });
    expect(run.state.bugs).toEqual([]);
  });
});

describe('a destroyed bug', () => {
  test.each([
    { x: 408, y: 408 },
    { x: 8, y: 8 },
    { x: 792, y: 792 },
  ])('respawns on land on all four edges, out of view from %o', (at) => {
    const run = emptyRun();
    placeWizard(run, at);
    addBug(run, 'beetle', 0, 0);
    const sides = new Set();
    for (let kill = 0; kill < 100; kill++) {
      run.state.killsToLevel = 9;
      destroy(run, run.state.bugs[0]);
      expect(run.state.bugs).toHaveLength(1);
      const [{ x, y }] = run.state.bugs;
      expect(isLandAt(run.state.land.terrain, x, y)).toBe(true);
      expect(isInView(cameraOn(at), { x, y }, TILE)).toBe(false);
      sides.add(
        x === 8 ? 'left' : x === 792 ? 'right' : y === 8 ? 'top' : y === 792 ? 'bottom' : 'inland',
      );
    }
    expect(sides).toEqual(new Set(['left', 'right', 'top', 'bottom']));
  });

  test('can drop every kind of loot, which lands ashore', () => {
    const run = meadow(river);
    for (let kill = 0; kill < 600; kill++) {
      Object.assign(run.state, { bugs: [], killsToLevel: 9 });
      destroy(run, addBug(run, 'moth', 3 * TILE, 0));
    }
    const { loot, land } = run.state;
    expect(new Set(loot.map(({ kind }) => kind))).toEqual(new Set(Object.keys(LOOT_ODDS)));
    expect(loot.every(({ x, y }) => isLandAt(land.terrain, x, y))).toBe(true);
  });
});

test('loot gets scarcer as the bugs get more', () => {
  const drops = (startLevel) => {
    const run = meadow(undefined, { startLevel });
    for (let kill = 0; kill < 400; kill++) {
      Object.assign(run.state, { bugs: [], killsToLevel: 9 });
      destroy(run, addBug(run, 'beetle', 3 * TILE, 0));
    }
    return run.state.loot.filter(({ kind }) => kind in LOOT_ODDS).length;
  };
  expect(drops(1)).toBeGreaterThan(drops(11) * 2);
});
