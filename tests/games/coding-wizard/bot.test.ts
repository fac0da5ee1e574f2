import { expect, test } from 'vitest';
import { SKILLS } from '../../../src/engine/bot.js';
import { createBot } from '../../../src/games/coding-wizard/bot.js';
import { game } from '../../../src/games/coding-wizard/game.js';
import { testBalance } from '../../balance/testBalance.js';
import { playBot, startRun } from '../../support/runs.js';

test('the bot reaches the first boss at normal on most of 50 seeds', () => {
  let reached = 0;
  for (let seed = 0; seed < 50 && reached <= 40; seed++) {
    const run = startRun(game, { seed });
    const until = () => run.state.level === 5;
    playBot(run, createBot, { skill: SKILLS.expert, seed: `${seed}`, maxSteps: 12_000, until });
    if (run.state.bugs.some(({ kind }) => kind === 'boss')) reached++;
  }
  expect(reached).toBeGreaterThan(40);
}, 180_000);

testBalance('coding-wizard', 5, ['normal', 'hard']);
