import { describe, expect, test } from 'vitest';
import { times } from '../../../src/engine/math.js';
import { game } from '../../../src/games/jogger/game.js';
import { advance, startRun } from '../../support/runs.js';
import { ofType, stage } from './support.js';

const bonuses = (events) =>
  ofType(events, 'score').flatMap(({ reason, delta }) => (reason === 'close-call' ? [delta] : []));

/** Runs down across the street at y = 150, where a vehicle has just gone by with its middle at `x`. */
function cross(staged, x = 290, kind = 'bus', changes = {}) {
  const { run, state, steer, add } = staged;
  Object.assign(state, { vehicles: [], pickups: [], loitering: 0, covered: 0, banked: 0 });
  Object.assign(state.jogger, { x: 250, y: 100, heading: 'down', isMoving: true });
  Object.assign(add(kind, x, 150, 'right'), changes);
  steer('down');
  return advance(run, 50);
}

describe('a close call', () => {
  test('scores once the jogger is clear of the bus', () => {
    const staged = stage();
    const events = cross(staged);
    expect([bonuses(events), ofType(events, 'passed').length]).toEqual([[25], 1]);
    expect(staged.run.status).toMatchObject({ lives: 1, stats: { closeCalls: 1 } });
  });

  test('is not a wide berth, a car, or a bus that stands still', () => {
    expect(bonuses(cross(stage(), 320))).toEqual([]);
    expect(bonuses(cross(stage(), 272, 'car'))).toEqual([]);
    expect(bonuses(cross(stage(), 300, 'bus', { braking: 99 }))).toEqual([]);
  });

  test('is not a hit, even one that a shield takes, nor a pass while nothing can hurt', () => {
    expect(bonuses(cross(stage(), 240))).toEqual([]);
    const [shielded, graced] = [stage(), stage()];
    shielded.state.powers.shield = 999;
    graced.state.grace = 999;
    expect([bonuses(cross(shielded, 240)), bonuses(cross(graced))]).toEqual([[], []]);
  });

  test('is not a bus that leaves a jogger who stands still', () => {
    const { run, add } = stage(250, 150);
    add('bus', 300, 150, 'right');
    expect([bonuses(advance(run, 60)), run.status.lives]).toEqual([[], 1]);
  });

  test('scores once however often the jogger dodges in and out', () => {
    const { run, state, steer, add } = stage();
    Object.assign(state.jogger, { x: 250, y: 95, heading: 'down', isMoving: true });
    add('bus', 240, 150, 'right', 5);
    const events = times(20, (turn) => (steer(turn % 2 ? 'up' : 'down'), advance(run, 8))).flat();
    expect([bonuses(events), state.hitBy]).toEqual([[25], null]);
  });

  test('within five seconds of the last is worth more, up to five times as much', () => {
    const staged = stage();
    expect(times(6, () => bonuses(cross(staged))).flat()).toEqual([25, 50, 75, 100, 125, 125]);
    Object.assign(staged.state, { vehicles: [], loitering: -1e9 });
    advance(staged.run, 300);
    expect(bonuses(cross(staged))).toEqual([25]);
  });
});

describe('the opening', () => {
  test('waits five seconds for a player who is still reading', () => {
    const run = startRun(game);
    advance(run, 300);
    expect(run.state).toMatchObject({ grace: 180, loitering: 0 });
    advance(run, 60);
    expect(run.state).toMatchObject({ grace: 120, loitering: 60 });
  });

  test('starts at the first steer', () => {
    const run = startRun(game);
    advance(run, 100);
    run.send({ type: 'steer', direction: 'down' });
    advance(run, 10);
    expect(run.state).toMatchObject({ grace: 170, loitering: 10 });
  });

  test('hurts nobody who is still reading for eight seconds, on 100 seeds', () => {
    const runs = times(100, (seed) => startRun(game, { seed, difficulty: 'hard' }));
    expect(
      ofType(
        runs.flatMap((run) => advance(run, 480)),
        'lifeLost',
      ),
    ).toEqual([]);
  });
});
