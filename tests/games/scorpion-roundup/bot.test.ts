import { expect, test } from 'vitest';
import { SKILLS, type Skill } from '../../../src/engine/bot.js';
import { times } from '../../../src/engine/math.js';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { createBot } from '../../../src/games/scorpion-roundup/bot.js';
import { game } from '../../../src/games/scorpion-roundup/game.js';
import { testBalance } from '../../balance/testBalance.js';
import { playBot, startRun } from '../../support/runs.js';

const MINUTE = 3600;

function medianMinutes(skill: Skill, difficulty: string) {
  const lengths = times(5, (seed) => {
    const run = startRun(game, { seed, difficulty });
    return playBot(run, createBot, { skill, seed: `bot ${seed}`, maxSteps: 15 * MINUTE }) / MINUTE;
  });
  return lengths.sort((a, b) => a - b)[2];
}

test('runs get shorter from easy to hard, and longer with skill', () => {
  const [easy, normal, hard] = DIFFICULTIES.map((level) => medianMinutes(SKILLS.newcomer, level));
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
  expect(normal).toBeGreaterThan(1);
  expect(normal).toBeLessThan(3);
  expect(medianMinutes(SKILLS.expert, 'normal')).toBeGreaterThan(normal * 1.3);
});

test.each(DIFFICULTIES)(
  'the top level can be beaten at %s by a quick enough hand',
  (difficulty) => {
    const run = startRun(game, { difficulty, startLevel: 99 });
    playBot(run, createBot, { skill: { reactionSteps: 6, errorRate: 0 }, maxSteps: MINUTE });
    expect(run.status.over).toBe(false);
    expect(run.status.level).toBeGreaterThan(105);
  },
);

testBalance('scorpion-roundup', 7);
