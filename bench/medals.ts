import { DIFFICULTIES } from '../src/engine/rules.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { botScores } from '../tests/support/scores.js';
import { median, printTable } from './figures.js';

const SEEDS = { newcomer: 40, expert: 11 };
const PERCENTILES = [25, 50, 75, 95];

/** Prints the bots' scores that each game's medals are set from. */
export async function medals() {
  for (const { id, name, realTime } of BUILT_IN_GAMES) {
    const rows = [];
    for (const difficulty of DIFFICULTIES) {
      const newcomer = await botScores(id, 'newcomer', difficulty, SEEDS.newcomer);
      // bots.ts has the expert's median in the real-time games, on more seeds.
      const expert = !realTime && (await botScores(id, 'expert', difficulty, SEEDS.expert));
      const percentiles = PERCENTILES.map((percent) => [
        `Newcomer, ${percent}th`,
        newcomer[Math.ceil((percent / 100) * newcomer.length) - 1].toLocaleString('en'),
      ]);
      rows.push({
        Difficulty: difficulty,
        ...Object.fromEntries(percentiles),
        ...(expert && { 'Expert, median': median(expert).toLocaleString('en') }),
      });
    }
    printTable(name, rows);
  }
}
