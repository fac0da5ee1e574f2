import { expect, test } from 'vitest';
import { input } from '../../../src/games/coding-wizard/controls.js';
import { AUTO_FIRE_RANGE, FIREBALL, SEEKER } from '../../../src/games/coding-wizard/tuning.js';
import { advance } from '../../support/runs.js';
import { addBug, meadow, ofType } from './staging.js';

/** A bug that stays where it is put, and outlasts the test. */
const DUMMY = { speed: 0, health: 99 };

function autoFiring() {
  const run = meadow();
  const sent = [];
  const controller = input((action) => (sent.push(action), run.send(action)), run.state, undefined);
  const touch = (id, phase) =>
    controller.pointer({ id, phase, x: 0, y: 104, isTouch: true, unitsPerPixel: 1 });
  /** Which way each fireball of the next few goes: 1 is right, and -1 left. */
  function casts(count) {
    const ways = [];
    for (let step = 0; step < count * SEEKER.reload && ways.length < count; step++) {
      if (ofType(run.step(), 'fireball').length > 0) ways.push(Math.sign(run.state.facing.x));
    }
    return ways;
  }
  controller.setAutoFire(true);
  return { run, sent, controller, touch, casts };
}

test('auto-fire sends an action only when the setting changes', () => {
  const { sent, controller } = autoFiring();
  for (const isOn of [true, true, false, false, true]) controller.setAutoFire(isOn);
  expect(sent.map(({ type }) => type)).toEqual(['startAutoFire', 'stopAutoFire', 'startAutoFire']);
});

test('it spends nothing while no bug is in range', () => {
  const { run } = autoFiring();
  addBug(run, 'beetle', AUTO_FIRE_RANGE + 2, 0, DUMMY);
  expect(advance(run, 120)).toEqual([]);
  expect(run.state.stats.spells).toBe(0);
});

test('it casts at the nearest bug until it is turned off', () => {
  const { run, controller, casts } = autoFiring();
  addBug(run, 'beetle', -60, 0, DUMMY);
  addBug(run, 'beetle', 40, 0, DUMMY);
  expect(casts(2)).toEqual([1, 1]);
  controller.setAutoFire(false);
  expect(casts(2)).toEqual([]);
});

test.each(['beetle', 'ant', 'cricket', 'moth'] as const)('one fireball stops a %s', (kind) => {
  const { run } = autoFiring();
  addBug(run, kind, 100, 0);
  while (run.state.stats.bugs === 0 && run.state.lives === 3) run.step();
  expect(run.state.stats).toMatchObject({ bugs: 1, spells: 1 });
});

test('a tap wins for one cast, and a held finger for as long as it is down', () => {
  const { run, touch, casts } = autoFiring();
  addBug(run, 'beetle', 40, 0, DUMMY);
  run.step();
  touch(1, 'down');
  touch(1, 'up');
  expect(casts(2)).toEqual([-1, 1]);
  touch(1, 'down');
  touch(2, 'down');
  expect(casts(2)).toEqual([-1, -1]);
  touch(2, 'up');
  expect(casts(2)).toEqual([1, 1]);
});

test('a tap does not wait for its longer reload', () => {
  const { run, touch } = autoFiring();
  addBug(run, 'beetle', 40, 0, DUMMY);
  run.step();
  touch(1, 'down');
  touch(1, 'up');
  expect(ofType(advance(run, FIREBALL.reload), 'fireball')).toHaveLength(1);
});

test('it is quiet with no mana', () => {
  const { run } = autoFiring();
  addBug(run, 'beetle', 40, 0, DUMMY);
  run.state.mana = 0;
  expect(advance(run, 30)).toEqual([]);
});
