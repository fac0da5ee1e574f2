import { SKILLS } from '../src/engine/bot.js';
import { DIFFICULTIES, STEPS_PER_SECOND } from '../src/engine/rules.js';
import { median, printTable } from './figures.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { loadGame } from '../tests/support/record.js';
import { playBot, startRun } from '../tests/support/runs.js';

const SEEDS = 100;
const MAX_SECONDS = 30 * 60;
const EARLY_SECONDS = 5;

/** Plays each real-time game with a newcomer's and an expert's reactions, and prints the medians. */
export async function bots() {
  const rows = [];
  for (const { id, name } of BUILT_IN_GAMES.filter(({ realTime }) => realTime)) {
    const game = await loadGame(id);
    const { createBot } = await game.loadBot();
    for (const skill of ['newcomer', 'expert'] as const) {
      const row = { Game: name, Bot: skill };
      let early = 0;
      for (const difficulty of DIFFICULTIES) {
        const runs = Array.from({ length: SEEDS }, (_, seed) => {
          const run = startRun(game, { seed, difficulty });
          const maxSteps = MAX_SECONDS * STEPS_PER_SECOND;
          const steps = playBot(run, createBot, {
            skill: SKILLS[skill],
            seed: `bot ${seed}`,
            maxSteps,
          });
          return { seconds: steps / STEPS_PER_SECOND, score: run.status.score };
        });
        early += runs.filter(({ seconds }) => seconds < EARLY_SECONDS).length;
        const [seconds, score] = ['seconds', 'score'].map((key) =>
          Math.round(median(runs.map((run) => run[key]))),
        );
        row[difficulty] = `${seconds} s, ${score.toLocaleString('en')}`;
      }
      rows.push({ ...row, [`Over within ${EARLY_SECONDS} s`]: `${early} of ${SEEDS * 3}` });
    }
  }
  printTable('Median length and score', rows);
}
