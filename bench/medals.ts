import { DIFFICULTIES } from '../src/engine/rules.js';
import { botScores } from '../tests/games/2048/scores.js';
import { median } from '../tests/support/statistics.js';
import { percentiles, printTable } from './figures.js';

const SEEDS = { newcomer: 40, expert: 11 };

/** Prints the scores that 2048's medals are set from. bots.ts has those of the other games. */
export function medals() {
  const rows = [];
  for (const difficulty of DIFFICULTIES) {
    const newcomer = botScores('newcomer', difficulty, SEEDS.newcomer);
    const expert = botScores('expert', difficulty, SEEDS.expert);
    rows.push({
      Difficulty: difficulty,
      'Newcomer: 25th, 50th, 75th and 95th percentiles': percentiles(newcomer),
      "Expert's median": median(expert).toLocaleString('en'),
    });
  }
  printTable('2048', rows);
}
