import { expect, test } from 'vitest';
import { SKILLS } from '../../../src/engine/bot.js';
import { times } from '../../../src/engine/math.js';
import { createBot } from '../../../src/games/coding-wizard/bot.js';
import { game } from '../../../src/games/coding-wizard/game.js';
import { playBot, startRun } from '../../support/runs.js';

test('the bot reaches the first boss at normal on most of 50 seeds', () => {
  const reached = times(50, (seed) => {
    const run = startRun(game, { seed });
    const until = () => run.state.level === 5;
    playBot(run, createBot, { skill: SKILLS.expert, seed: `${seed}`, maxSteps: 12_000, until });
    return run.state.bugs.some(({ kind }) => kind === 'boss');
  });
  expect(reached.filter(Boolean).length).toBeGreaterThan(40);
}, 180_000);
