import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { game } from '../../../src/games/frogger/game.js';
import { chooseHop } from '../../../src/games/frogger/route.js';
import { testBalance } from '../../balance/testBalance.js';
import { advance, startRun } from '../../support/runs.js';
import { crossLevels } from './crossing.js';

// scripts/frogger-crossings.ts does the same on 50 seeds.
test.each(DIFFICULTIES)(
  'the bot crosses levels 1 to 10 on %s',
  { timeout: 60_000 },
  (difficulty) => {
    expect(crossLevels(difficulty, `seed ${difficulty}`, 1, 10)).toMatchObject({
      isCrossed: true,
      deaths: [],
    });
  },
);

test('the bot crosses level 99 on hard', { timeout: 60_000 }, () => {
  expect(crossLevels('hard', 'last', 99, 99).isCrossed).toBe(true);
});

test('the bot neither reads the hidden timers nor writes to the state', () => {
  const run = startRun(game, { startLevel: 2 });
  run.state.frog.y = 6;
  const choices = new Set();
  for (let look = 0; look < 40; look++) {
    advance(run, 20);
    const before = JSON.stringify(run.state);
    const altered = JSON.parse(before, (key, value) => (key === 'dive' && value < 0 ? -1 : value));
    const choice = chooseHop(run.state, 0);
    expect(chooseHop(altered, 0)).toBe(choice);
    expect(JSON.stringify(run.state)).toBe(before);
    choices.add(choice);
  }
  expect(choices.size).toBeGreaterThan(1);
});

testBalance('frogger', 7);
