// Fails unless the bot finishes Jogger's first five runs at normal on most of 50 seeds.
import { SKILLS } from '../src/engine/bot.js';
import { times } from '../src/engine/math.js';
import { createBot } from '../src/games/jogger/bot.js';
import { game } from '../src/games/jogger/game.js';
import { playBot, startRun } from '../tests/support/runs.js';

const SEEDS = 50;
const RUNS = 5;

for (const name of ['perfect', 'expert'] as const) {
  const finishes = times(SEEDS, (seed) => {
    const run = startRun(game, { seed });
    const until = () => run.state.level > RUNS;
    playBot(run, createBot, { skill: SKILLS[name], seed: `${seed}`, maxSteps: 20_000, until });
    return until();
  }).filter(Boolean).length;
  console.log(`The ${name} bot finished ${RUNS} runs on ${finishes} of ${SEEDS} seeds.`);
  if (finishes <= SEEDS / 2) process.exitCode = 1;
}
