import { SKILLS } from '../../../src/engine/bot.js';
import { times } from '../../../src/engine/math.js';
import type { Difficulty } from '../../../src/engine/rules.js';
import { createBot } from '../../../src/games/2048/bot.js';
import { game } from '../../../src/games/2048/game.js';
import { playBot, startRun } from '../../support/runs.js';
import { createNewcomer } from './newcomer.js';

const MAX_STEPS = 108_000;

/** A bot's final scores under the standard rules, on the seeds from 0. */
export function botScores(skill: 'newcomer' | 'expert', difficulty: Difficulty, seeds: number) {
  // Even with a newcomer's mistakes, 2048's own bot searches further ahead than a newcomer does.
  const create = skill === 'newcomer' ? createNewcomer : createBot;
  return times(seeds, (seed) => {
    const run = startRun(game, { seed, difficulty });
    playBot(run, create, { skill: SKILLS[skill], seed: `bot ${seed}`, maxSteps: MAX_STEPS });
    return run.status.score;
  });
}
