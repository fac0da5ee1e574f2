import { createBot } from '../../../src/games/frogger/bot.js';
import { rules } from '../../../src/games/frogger/rules.js';
import type { Cause } from '../../../src/games/frogger/types.js';
import { STEPS_PER_SECOND, type Difficulty } from '../../../src/engine/rules.js';
import { Run } from '../../../src/engine/run.js';
import { playBot } from '../../support/runs.js';

const MOST_STEPS_A_LEVEL = 240 * STEPS_PER_SECOND;

/** Lets the faultless bot play one run under the standard rules, until it has cleared `last`. */
export function crossLevels(difficulty: Difficulty, seed: string, first: number, last: number) {
  const run = new Run(rules, { difficulty, startLevel: first, lives: 3, timeLimit: 30 }, seed);
  const deaths: { level: number; cause: Cause }[] = [];
  const steps = playBot(run, createBot, {
    maxSteps: (last - first + 1) * MOST_STEPS_A_LEVEL,
    until(events) {
      const { level } = run.state;
      for (const event of events) {
        if (event.type === 'lifeLost') deaths.push({ level, cause: event.cause });
      }
      return level > last;
    },
  });
  return { isCrossed: run.state.level > last, level: run.state.level, deaths, steps };
}
