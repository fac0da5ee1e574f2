import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { game } from '../../../src/games/scorpion-roundup/game.js';
import { advance, startRun } from '../../support/runs.js';
import { stage } from './support.js';

const SITTING = { isResting: true, gaitSteps: 1e6 };
const isInSight = ({ x }) => Math.abs(x - 240) < 240 + 29;

function stepsToSwarm(run) {
  let steps = 1;
  while (!run.step().some(({ type }) => type === 'swarmed')) steps++;
  return steps;
}

/** A run in which a swarm has just been signalled, and nothing else is about. */
function swarming(props = {}) {
  const run = stage([], { maxEscapes: 99, ...props });
  run.state.stepsToSwarm = 1;
  expect(run.step()).toEqual([{ type: 'swarmed' }]);
  return run;
}

test('the first comes after 7 s, and then one every 15 s', () => {
  const run = startRun(game, { maxEscapes: 99 });
  Object.assign(run.state.scorpions[0], SITTING);
  expect([stepsToSwarm(run), stepsToSwarm(run)]).toEqual([420, 900]);
});

test('an empty field brings the next five times as soon', () => {
  const run = swarming();
  run.state.scorpions = [];
  expect(stepsToSwarm(run)).toBe(180);
});

test.each([
  ['easy', 1, 2],
  ['normal', 1, 4],
  ['normal', 5, 6],
  ['normal', 99, 8],
  ['hard', 1, 5],
])('at %s and level %i, a swarm is %i strong', (difficulty, startLevel, size) => {
  expect(swarming({ difficulty, startLevel }).state.scorpions).toHaveLength(size);
});

test('it is signalled for a second and a half, and then comes from one side, none golden', () => {
  const anyRun = fc.record({
    seed: fc.nat(),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    startLevel: fc.integer({ min: 1, max: 99 }),
  });
  fc.assert(
    fc.property(anyRun, (props) => {
      const run = swarming(props);
      const swarm = [...run.state.scorpions];
      advance(run, 89);
      expect(swarm.filter(isInSight)).toEqual([]);
      expect(new Set(swarm.map(({ heading }) => heading)).size).toBe(1);
      expect(new Set(swarm.map(({ y }) => y)).size).toBe(Math.min(swarm.length, 5));
      expect(swarm.some(({ isGolden }) => isGolden)).toBe(false);
      advance(run, 120);
      expect(isInSight(swarm[0])).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('it runs no faster than 108 px/s, and each that gets across is lost', () => {
  const run = swarming({ startLevel: 30 });
  const [first] = run.state.scorpions;
  const from = first.x;
  advance(run, 60);
  expect(Math.abs(first.x - from)).toBeCloseTo(108);
  advance(run, 480);
  expect(run.status.stats.lost).toBe(8);
});

test('it is announced', () => {
  expect(game.announce({ type: 'swarmed' }, swarming().state, (label) => label)).toBe(
    'swarmBanner',
  );
});
