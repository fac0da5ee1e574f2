import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../src/engine/math.js';
import { bodyAt, toward } from '../../../src/games/coding-wizard/land.js';
import { DURATION, FIREBALL, VIEWPORT } from '../../../src/games/coding-wizard/tuning.js';
import { advance } from '../../support/runs.js';
import { act, addBug, cast, meadow, ofType, placeWizard } from './staging.js';

const STILL = { speed: 0 };
const angleOf = ({ x, y }) => Math.atan2(y, x);

describe('a fireball', () => {
  test('costs 2 mana, and a kill gives 10 points and 1 mana', () => {
    const run = meadow();
    addBug(run, 'beetle', 60, 25, STILL);
    cast(run, 60, 25);
    expect(run.state.mana).toBe(28);
    expect(ofType(advance(run, 20), 'score')).toMatchObject([{ delta: 10, reason: 'bug' }]);
    expect(run.state).toMatchObject({ mana: 29, shots: [], stats: { bugs: 1, spells: 1 } });
  });

  test('fizzles without the mana', () => {
    const run = meadow();
    run.state.mana = 1;
    expect(cast(run, 1, 0)).toEqual([{ type: 'fizzled' }]);
    expect(run.state).toMatchObject({ mana: 1, shots: [] });
  });

  test('ends on the first bug in its way', () => {
    const run = meadow();
    const far = addBug(run, 'beetle', 73, 0, STILL);
    const near = addBug(run, 'beetle', 60, 0, STILL);
    cast(run, 1, 0);
    advance(run, 40);
    expect([near.health, far.health]).toEqual([0, 1]);
  });

  test('ends at the edge of the viewport', () => {
    const run = meadow();
    const beyond = addBug(run, 'beetle', VIEWPORT.width / 2 + 12, 0, STILL);
    cast(run, 1, 0);
    advance(run, 28);
    expect(run.state.shots).toHaveLength(1);
    advance(run, 3);
    expect([run.state.shots, beyond.health]).toEqual([[], 1]);
  });

  test('repeats while held, and a press while reloading is kept', () => {
    const held = meadow();
    held.send({ type: 'aimAt', x: 0, y: 0 });
    expect(ofType(advance(held, FIREBALL.reload * 4), 'fireball')).toHaveLength(4);

    const tapped = meadow();
    cast(tapped, 1, 0);
    expect(cast(tapped, 0, 1)).toEqual([]);
    expect(ofType(advance(tapped, FIREBALL.reload), 'fireball')).toHaveLength(1);
    expect(tapped.state.shots[1].velocity).toEqual({ x: 0, y: FIREBALL.speed });
  });

  test('can find the nearest bug, and wastes nothing when there is none in view', () => {
    const run = meadow();
    run.send({ type: 'aimNearest' });
    expect(ofType(advance(run, 60), 'fireball')).toHaveLength(1);
    addBug(run, 'beetle', 90, 0, STILL);
    addBug(run, 'beetle', -30, -40, STILL);
    run.step();
    expect(angleOf(run.state.shots[0].velocity)).toBeCloseTo(angleOf({ x: -30, y: -40 }));
  });

  test('that is aimed by hand bends into a bug that it would just miss', () => {
    const run = meadow();
    const [near, wide] = [
      addBug(run, 'beetle', 90, 25, STILL),
      addBug(run, 'beetle', -90, 70, STILL),
    ];
    cast(run, 1, 0);
    expect(angleOf(run.state.shots[0].velocity)).toBe(0);
    advance(run, FIREBALL.reload);
    cast(run, -1, 0);
    advance(run, 40);
    expect([near.health, wide.health]).toEqual([0, 1]);
  });

  test('that finds its own target costs 3 mana, and comes three times to the hand’s seven', () => {
    const run = meadow();
    addBug(run, 'snail', 90, 0, { ...STILL, health: 99 });
    run.send({ type: 'aimNearest' });
    expect(ofType(advance(run, FIREBALL.reload * 7), 'fireball')).toHaveLength(3);
    expect(run.state.mana).toBe(21);
  });

  test.each([
    ['the middle', { x: 408, y: 408 }, { x: 136, y: 104 }],
    ['the top left', { x: 8, y: 8 }, { x: 8, y: 8 }],
    ['the top right', { x: 792, y: 8 }, { x: 264, y: 8 }],
    ['the bottom left', { x: 8, y: 792 }, { x: 8, y: 200 }],
    ['the bottom right', { x: 792, y: 792 }, { x: 264, y: 200 }],
  ])('flies toward the pointer from %s of the map', (_place, onMap, onScreen) => {
    const run = meadow();
    placeWizard(run, onMap);
    act(run, { type: 'aimAt', x: 100, y: 70 });
    expect(angleOf(run.state.shots[0].velocity)).toBeCloseTo(
      angleOf({ x: 100 - onScreen.x, y: 70 - onScreen.y }),
    );
  });

  test('never passes through a bug, however fast', () => {
    const run = meadow();
    const coordinate = fc.integer({ min: -95, max: 95 });
    const kinds = fc.constantFrom('mite', 'ant', 'beetle', 'moth');
    fc.assert(
      fc.property(
        coordinate,
        coordinate,
        fc.integer({ min: 1, max: 300 }),
        kinds,
        (x, y, speed, kind) => {
          fc.pre(Math.hypot(x, y) > 20);
          Object.assign(run.state, { bugs: [], loot: [], killsToLevel: 9 });
          const bug = addBug(run, kind, x, y, STILL);
          run.state.shots = [
            {
              ...bodyAt(run.state.wizard),
              velocity: toward(x, y, speed),
              age: 0,
              radius: 4,
              pierces: 0,
            },
          ];
          while (run.state.shots.length > 0) run.step();
          expect(bug.health).toBe(0);
        },
      ),
      { numRuns: 400 },
    );
  });
});

describe('the special', () => {
  test('costs 12 mana, and fires evenly in all directions', () => {
    const run = meadow();
    act(run, { type: 'special' });
    const angles = run.state.shots.map(({ velocity }) => angleOf(velocity)).sort((a, b) => a - b);
    expect([run.state.mana, angles.length]).toEqual([18, 16]);
    angles
      .slice(1)
      .forEach((angle, index) => expect(angle - angles[index]).toBeCloseTo(Math.PI / 8));
  });

  test('fizzles on 11 mana', () => {
    const run = meadow();
    run.state.mana = 11;
    expect(act(run, { type: 'special' })).toEqual([{ type: 'fizzled' }]);
    expect(run.state).toMatchObject({ mana: 11, shots: [] });
  });
});

describe('a scroll', () => {
  function holding(scroll) {
    const run = meadow();
    run.state.scroll = scroll;
    return run;
  }

  test('of lightning jumps between eight bugs in view, nearest first', () => {
    const run = holding('lightning');
    const bugs = Array.from({ length: 9 }, (_, index) =>
      addBug(run, 'snail', index * 14, 50, STILL),
    );
    const [{ path }] = ofType(act(run, { type: 'scroll' }), 'lightning');
    expect(bugs.map(({ health }) => health)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 3]);
    expect(path.slice(1)).toEqual(bugs.slice(0, 8).map(({ x, y }) => ({ x, y })));
    expect(run.state).toMatchObject({ scroll: null, score: 80, mana: 38 });
  });

  test('of lightning is kept when nothing is in view', () => {
    const run = holding('lightning');
    addBug(run, 'beetle', 0, VIEWPORT.height, STILL);
    expect(act(run, { type: 'scroll' })).toEqual([{ type: 'fizzled' }]);
    expect(run.state.scroll).toBe('lightning');
  });

  test('of freezing holds every bug, harmless, until the thaw', () => {
    const run = holding('freeze');
    const far = addBug(run, 'moth', 300, 0);
    addBug(run, 'beetle', 2, 0);
    act(run, { type: 'scroll' });
    advance(run, DURATION.freeze - 2);
    expect([distanceBetween(far, run.state.wizard), run.state.lives]).toEqual([300, 3]);
    run.step();
    expect(distanceBetween(far, run.state.wizard)).toBeLessThan(300);
    expect(run.state.lives).toBe(2);
  });

  test('of shielding burns what touches him, while it lasts', () => {
    const run = holding('shield');
    addBug(run, 'snail', 2, 0);
    act(run, { type: 'scroll' });
    expect(run.state).toMatchObject({ lives: 3, score: 10 });
    run.state.bugs = [];
    advance(run, DURATION.shield);
    addBug(run, 'beetle', 2, 0);
    expect(ofType(run.step(), 'lifeLost')).toHaveLength(1);
  });

  test('that is not held does nothing', () => {
    expect(act(meadow(), { type: 'scroll' })).toEqual([{ type: 'fizzled' }]);
  });
});
