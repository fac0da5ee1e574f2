import { describe, expect, test } from 'vitest';
import { times } from '../../../src/engine/math.js';
import { game } from '../../../src/games/jogger/game.js';
import { speedCap } from '../../../src/games/jogger/runs.js';
import { junctionAt } from '../../../src/games/jogger/streets.js';
import { RUN, TRAFFIC, TUNING } from '../../../src/games/jogger/tuning.js';
import { overlaps } from '../../../src/games/jogger/vehicles.js';
import { advance, startRun } from '../../support/runs.js';
import { ofType, stage, stageTraffic } from './support.js';

describe('wrapping', () => {
  test('a bus waits behind its warning, then comes back 8% faster', () => {
    const { run, add } = stageTraffic();
    const bus = add('bus', 530, 150, 'right');
    expect(ofType(advance(run, 7), 'wrapped')).toHaveLength(1);
    expect(bus).toMatchObject({ x: -36, y: 150, heading: 'right', speed: 60 * 1.08 });
    advance(run, TRAFFIC.warning);
    expect(bus.x).toBe(-36);
    advance(run);
    expect(bus.x).toBeGreaterThan(-36);
  });

  test('speed stops at a cap, which rises with every run', () => {
    const { run, add } = stageTraffic();
    const bus = add('bus', 150, 100, 'up', 100);
    expect(ofType(advance(run, 3000), 'wrapped').length).toBeGreaterThan(6);
    expect(bus.speed).toBe(130);
    for (let level = 1; level < 200; level++) {
      const [cap, next] = [level, level + 1].map((n) =>
        speedCap({ level: n, difficulty: 'normal' }),
      );
      expect(next).toBeGreaterThan(cap);
      expect(next).toBeLessThan(TRAFFIC.lastCap);
    }
  });

  test('speeds start afresh in the next run', () => {
    const run = startRun(game);
    for (const bus of run.state.vehicles) bus.speed = 130;
    run.state.covered = RUN.firstMile;
    advance(run, RUN.rest + 1);
    expect(run.state.level).toBe(2);
    for (const { speed } of run.state.vehicles) expect(speed).toBeLessThan(107);
  });
});

describe('collisions', () => {
  test('exactly aligned rectangles overlap, and touching ones do not', () => {
    const bus = { kind: 'bus', x: 100, y: 150, heading: 'right' } as const;
    expect([100, 171, 172].map((x) => overlaps(bus, { ...bus, x }))).toEqual([true, true, false]);
  });

  test.each([
    ['head on', [320, 150, 'left', 60], 'right'],
    ['from behind', [290, 150, 'right', 20], 'left'],
    ['at a crossing', [350, 40, 'down', 60], 'up'],
  ] as const)('buses that meet %s brake, reverse once and keep going', (_how, other, reversed) => {
    const { run, add } = stageTraffic();
    const buses = [add('bus', 210, 150, 'right'), add('bus', ...other)];
    for (let step = 0; step < 200 && !buses[0].braking; step++) run.step();
    const stopped = buses.map(({ x, y, heading }) => ({ x, y, heading }));
    advance(run, TRAFFIC.braking - 2);
    expect(buses).toMatchObject(stopped);

    expect(ofType(advance(run, 120), 'crashed')).toEqual([]);
    expect(buses.map(({ heading }) => heading)).toEqual(['left', reversed]);
    expect(buses[0].x).toBeLessThan(stopped[0].x - 100);
  });

  test('a bus between two others takes whichever way clears, rather than reversing again', () => {
    const { run, state, add } = stageTraffic();
    const bus = add('bus', 250, 150, 'right');
    const [left] = [178, 322].map((x) => add('bus', x, 150, 'right', 0));
    advance(run, TRAFFIC.braking + TRAFFIC.settling + 5);
    expect(bus).toMatchObject({ x: 250, heading: 'left' });
    expect(bus.braking).toBeGreaterThan(0);

    state.vehicles = state.vehicles.filter((vehicle) => vehicle !== left);
    advance(run, 10);
    expect(bus).toMatchObject({ x: 240, heading: 'left', braking: 0 });
  });
});

describe('later runs', () => {
  const cityAt = (startLevel: number) => startRun(game, { startLevel }).state;
  const count = (level: number, kind: string) =>
    cityAt(level).vehicles.filter((vehicle) => vehicle.kind === kind).length;

  test('buses rise from three to eight, and cars and road works arrive', () => {
    const levels = [1, 3, 4, 6, 9, 99];
    expect(levels.map((level) => count(level, 'bus'))).toEqual([3, 5, 5, 6, 8, 8]);
    expect(levels.map((level) => count(level, 'car'))).toEqual([0, 0, 1, 1, 1, 2]);
    expect(levels.map((level) => cityAt(level).city.works.length)).toEqual([0, 1, 1, 2, 2, 2]);
  });

  test('road works stop the jogger', () => {
    const run = startRun(game, { startLevel: 3 });
    const { city, jogger } = run.state;
    const [{ x, y, heading }] = city.works;
    Object.assign(jogger, { x, y, junction: city.junctions.indexOf(junctionAt(city, { x, y })!) });
    run.send({ type: 'steer', direction: heading });
    advance(run, 30);
    expect(jogger).toMatchObject({ x, y, isMoving: false });
  });

  function turnsAt(startLevel: number) {
    const { run, add } = stageTraffic({ startLevel });
    const bus = add('bus', 20, 150, 'right', 100);
    const turns = [];
    let signalled = 0;
    for (let step = 0; step < 6000; step++) {
      const { heading, turn } = bus;
      signalled = turn ? signalled + 1 : 0;
      run.step();
      if (bus.heading !== heading) turns.push({ signalled, asSignalled: bus.heading === turn });
    }
    return turns;
  }

  test('buses turn from the fifth run on, and always signal first', () => {
    expect(turnsAt(4)).toEqual([]);
    const turns = turnsAt(5);
    expect(turns.length).toBeGreaterThan(5);
    expect(turns.filter(({ signalled, asSignalled }) => signalled < 30 || !asSignalled)).toEqual(
      [],
    );
  });
});

test('reaching a junction with a rounding error to spare does not bring a turn forward', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { run, add } = stageTraffic({ seed });
    const car = add('car', 249, 50, 'right', 60 + 1e-13);
    advance(run, 11);
    expect(car).toMatchObject({ x: expect.closeTo(260), y: 50 });
  }
});

describe('the sweeper', () => {
  test('is called for a loiterer, and goes home once the jogger moves along', () => {
    const { run, state, steer } = stage(250, 350);
    state.grace = 1e9;
    expect(ofType(advance(run, TUNING.normal.patience), 'sweeperCalled')).toEqual([]);
    expect(ofType(advance(run, 60), 'sweeperCalled')).toHaveLength(1);
    steer('right');
    advance(run, 600);
    expect(state.vehicles).toEqual([]);
  });

  test('that is held up is joined by another every ten seconds', () => {
    const { run, state } = stage(250, 250);
    state.grace = 1e9;
    const calls = [TUNING.normal.patience, 600, 600].map((steps) => advance(run, steps));
    expect(calls.map((events) => ofType(events, 'sweeperCalled').length)).toEqual([1, 1, 1]);
  });

  test.each([35, 98])(
    'gets a jogger who stands still on seed %i, where buses block its way',
    (seed) => {
      const run = startRun(game, { seed });
      expect(ofType(advance(run, 60 * 60), 'lifeLost')).toHaveLength(1);
    },
  );

  test('is not put off by pacing between the same two junctions', () => {
    const { run, steer } = stage(150, 50);
    const laps = times(6, (lap) => [steer(lap % 2 ? 'left' : 'right'), advance(run, 80)][1]!);
    expect(ofType(laps.flat(), 'sweeperCalled')).toHaveLength(1);
  });
});
