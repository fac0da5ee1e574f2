import { expect, test } from 'vitest';
import { SKILLS } from '../../../src/engine/bot.js';
import { times } from '../../../src/engine/math.js';
import { createBot } from '../../../src/games/jogger/bot.js';
import { game } from '../../../src/games/jogger/game.js';
import { testBalance } from '../../balance/testBalance.js';
import { playBot, startRun } from '../../support/runs.js';

// scripts/jogger-five-runs.ts does this on 50 seeds.
test('the bot finishes the first five runs at normal on most of five seeds', () => {
  let finishes = 0;
  for (let seed = 0; seed < 5 && finishes < 3; seed++) {
    const run = startRun(game, { seed });
    playBot(run, createBot, { maxSteps: 20_000, until: () => run.state.level > 5 });
    if (run.state.level > 5) finishes++;
  }
  expect(finishes).toBe(3);
}, 60_000);

test('a fallible bot lasts longer at easy than at hard', () => {
  const [easy, hard] = ['easy', 'hard'].map((difficulty) =>
    times(4, (seed) =>
      playBot(startRun(game, { seed, difficulty, startLevel: 7 }), createBot, {
        skill: SKILLS.newcomer,
        maxSteps: 2500,
      }),
    ).reduce((sum, steps) => sum + steps),
  );
  expect(easy).toBeGreaterThan(hard * 1.5);
}, 60_000);

testBalance('jogger', 5, ['normal', 'hard']);
