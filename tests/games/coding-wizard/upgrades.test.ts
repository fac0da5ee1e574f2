import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceBetween, times } from '../../../src/engine/math.js';
import { UPGRADE_ICONS } from '../../../src/games/coding-wizard/art/upgrades.js';
import { game } from '../../../src/games/coding-wizard/game.js';
import { centreOf, isWalkable, tileAt } from '../../../src/games/coding-wizard/land.js';
import { soundtrack } from '../../../src/games/coding-wizard/sounds.js';
import { DURATION, OFFER, UPGRADES, WIZARD } from '../../../src/games/coding-wizard/tuning.js';
import { advance } from '../../support/runs.js';
import { act, addBug, cast, emptyRun, meadow, ofType, placeWizard, steer } from './staging.js';

const STILL = { speed: 0 };
const KINDS = Object.keys(UPGRADES);
const offersIn = ({ state }) => state.loot.filter(({ kind }) => KINDS.includes(kind));

function withUpgrades(upgrades) {
  const run = meadow();
  Object.assign(run.state.upgrades, upgrades);
  return run;
}

/** Waits for the offer to land, and steps onto the first of it. */
function takeOne(run) {
  advance(run, OFFER.landing + 1);
  placeWizard(run, offersIn(run)[0]);
  return run.step();
}

describe('an offer', () => {
  test('comes with every second level', () => {
    const run = meadow();
    const levels = times(7, () => {
      run.state.level++;
      const isOffered = ofType(run.step(), 'offered').length > 0;
      if (isOffered) takeOne(run);
      return isOffered ? [run.state.level] : [];
    });
    expect(levels.flat()).toEqual([2, 4, 6, 8]);
  });

  test('comes in the step that reaches the level, so that neither announcement is lost', () => {
    const run = meadow();
    addBug(run, 'beetle', 40, 0, STILL);
    run.state.killsToLevel = 1;
    cast(run, 1, 0);
    const levelling = times(30, () => run.step()).find((events) => ofType(events, 'levelUp')[0]);
    expect(ofType(levelling, 'offered')).toHaveLength(1);
  });

  test('is of three kinds, in three places a short walk away, anywhere on any map', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (seed, spot) => {
        const run = emptyRun({ seed, map: 'random', startLevel: 2 });
        const land = [...run.state.land.terrain].flatMap((kind, tile) =>
          isWalkable(kind) ? [tile] : [],
        );
        placeWizard(run, centreOf(land[spot % land.length]));
        run.step();
        const offers = offersIn(run);
        expect(new Set(offers.map(({ kind }) => kind)).size).toBe(3);
        expect(new Set(offers.map(tileAt)).size).toBe(3);
        for (const offer of offers) {
          let [tile, steps] = [tileAt(offer), 0];
          for (; tile !== tileAt(run.state.wizard) && steps < 9; steps++)
            tile = run.state.flow[tile];
          expect([3, 4, 5]).toContain(steps);
        }
      }),
      { numRuns: 30 },
    );
  });

  test('cannot be taken until it has landed, and play goes on meanwhile', () => {
    const run = meadow(undefined, { startLevel: 2 });
    const bug = addBug(run, 'beetle', 300, 0);
    run.step();
    const from = bug.x;
    placeWizard(run, offersIn(run)[0]);
    expect(ofType(advance(run, OFFER.landing), 'collected')).toEqual([]);
    expect(bug.x).toBeLessThan(from);
    expect(ofType(run.step(), 'collected')).toHaveLength(1);
  });

  test.each([
    [18, 1],
    [19, 0],
  ])('that is %i px from the wizard is taken %i times', (gap, count) => {
    const run = meadow(undefined, { startLevel: 2 });
    advance(run, OFFER.landing + 2);
    const [{ x, y }] = offersIn(run);
    placeWizard(run, { x: x + gap, y });
    expect(ofType(run.step(), 'collected')).toHaveLength(count);
  });

  test('gives one upgrade and 100 points, even to a wizard who touches two', () => {
    const run = meadow(undefined, { startLevel: 2 });
    run.step();
    const [{ kind, x, y }, second] = offersIn(run);
    Object.assign(second, { x, y });
    const events = takeOne(run);
    expect(ofType(events, 'collected')).toEqual([{ type: 'collected', kind }]);
    expect(ofType(events, 'score')).toMatchObject([{ delta: 100, reason: 'upgrade' }]);
    expect(Object.entries(run.state.upgrades).filter(([, rank]) => rank)).toEqual([[kind, 1]]);
    expect([offersIn(run), run.status.stats.upgrades]).toEqual([[], 1]);
    expect(game.hud(run.state)).toContainEqual({ label: 'upgrades', value: 1 });
  });

  test('that is left is made again where he has got to', () => {
    const run = meadow(undefined, { startLevel: 2 });
    run.step();
    placeWizard(run, { x: 104, y: 104 });
    expect(ofType(advance(run, OFFER.landing + DURATION.loot), 'offered')).toHaveLength(1);
    const gaps = offersIn(run).map((offer) => distanceBetween(offer, run.state.wizard));
    expect(gaps.filter((gap) => gap < 120)).toHaveLength(3);
  });

  test('is owed for the levels that startLevel skips, until each has been taken twice', () => {
    const run = meadow(undefined, { startLevel: 30 });
    run.step();
    for (let taken = 0; taken < 15 && offersIn(run).length > 0; taken++) takeOne(run);
    expect(Object.values(run.state.upgrades)).toEqual([2, 2, 2, 2, 2, 2]);
    expect(advance(run, 10)).toEqual([]);
  });
});

describe.each([0, 1, 2])('at rank %i', (rank) => {
  test('piercing burns through that many bugs, but not through one that lives', () => {
    const run = withUpgrades({ pierce: rank });
    times(4, (index) => addBug(run, 'beetle', 40 + index * 20, 0, STILL));
    run.state.killsToLevel = 99;
    cast(run, 1, 0);
    advance(run, 30);
    expect(run.status.stats.bugs).toBe(rank + 1);

    const blocked = withUpgrades({ pierce: rank });
    const bugs = [addBug(blocked, 'snail', 40, 0, STILL), addBug(blocked, 'beetle', 70, 0, STILL)];
    cast(blocked, 1, 0);
    advance(blocked, 30);
    expect(bugs.map(({ health }) => health)).toEqual([2, 1]);
  });

  test('twin shot adds that many fireballs, side by side, for the same mana', () => {
    const run = withUpgrades({ twin: rank });
    cast(run, 1, 0);
    const sides = run.state.shots.map(({ y }) => y - run.state.wizard.y);
    expect([sides, run.state.mana]).toEqual([[[0], [-5.5, 5.5], [-11, 0, 11]][rank], 28]);
  });

  test('quick cast shortens the reload', () => {
    const run = withUpgrades({ haste: rank });
    run.send({ type: 'aimAt', x: 0, y: 0 });
    expect(ofType(advance(run, 90), 'fireball')).toHaveLength([5, 7, 9][rank]);
  });

  test('cheap spells divides the cost, and the HUD keeps to whole numbers', () => {
    const run = withUpgrades({ thrift: rank });
    act(run, { type: 'special' });
    cast(run, 1, 0);
    expect(run.state.mana).toBeCloseTo(30 - 14 / (rank + 1));
    expect(game.hud(run.state)[1].value).toBe([16, 23, 25][rank]);
    run.state.mana = 6;
    expect(game.buttons(run.state)[0].disabled).toBe(rank === 0);
  });

  test('swift boots add a fifth to his speed', () => {
    const run = withUpgrades({ boots: rank });
    const from = run.state.wizard.x;
    steer(run, 1, 0);
    advance(run, 20);
    expect(run.state.wizard.x - from).toBeCloseTo(20 * WIZARD.speed * (1 + rank / 5));
  });

  test('a rubber duck pecks what it meets, once a pass', () => {
    const run = withUpgrades({ duck: rank });
    const bug = addBug(run, 'snail', 0, 26, { ...STILL, health: 99 });
    // A lap takes 105 steps.
    expect(ofType(advance(run, 210), 'pecked')).toHaveLength(rank * 2);
    expect(bug.health).toBe(99 - rank * 2);
  });
});

test.each(KINDS)('%s has a picture, a name and a sound', (kind) => {
  expect(new Set(UPGRADE_ICONS[kind].map((row) => row.length)).size).toBe(1);
  expect(game.labels[kind]).toMatch(/^[A-Z]/);
  expect(soundtrack.effects).toHaveProperty(soundtrack.cue({ type: 'collected', kind }, {}));
});
