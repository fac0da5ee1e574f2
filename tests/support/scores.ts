import { SKILLS } from '../../src/engine/bot.js';
import { times } from '../../src/engine/math.js';
import { STEPS_PER_SECOND, type Difficulty } from '../../src/engine/rules.js';
import { createNewcomer } from '../games/2048/newcomer.js';
import { loadGame } from './record.js';
import { playBot, startRun } from './runs.js';

const MAX_STEPS = 30 * 60 * STEPS_PER_SECOND;

/** A bot's final scores under the standard rules, on the seeds from 0, lowest first. */
export async function botScores(
  id: string,
  skill: 'newcomer' | 'expert',
  difficulty: Difficulty,
  seeds: number,
): Promise<number[]> {
  const game = await loadGame(id);
  // Even with a newcomer's mistakes, 2048's own bot searches further ahead than a newcomer does.
  const isGreedy = id === '2048' && skill === 'newcomer';
  const createBot = isGreedy ? createNewcomer : (await game.loadBot()).createBot;
  return times(seeds, (seed) => {
    const run = startRun(game, { seed, difficulty });
    playBot(run, createBot, { skill: SKILLS[skill], seed: `bot ${seed}`, maxSteps: MAX_STEPS });
    return run.status.score;
  }).sort((first, second) => first - second);
}
