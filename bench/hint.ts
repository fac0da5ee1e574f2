import { game } from '../src/games/2048/game.js';
import { bestMove } from '../src/games/2048/search.js';
import { TUNING } from '../src/games/2048/tuning.js';
import { startRun } from '../tests/support/runs.js';
import { printTable, spread } from './figures.js';

const GAMES_PLAYED = 20;

export function hint() {
  const times: number[] = [];
  let wins = 0;
  for (let seed = 0; seed < GAMES_PLAYED; seed++) {
    const run = startRun(game, { seed });
    while (!run.status.over && !run.status.won) {
      const start = performance.now();
      const direction = bestMove(run.state.cells, TUNING.normal.chanceOfFour)!;
      times.push(performance.now() - start);
      run.send({ type: 'move', direction });
      run.step();
    }
    if (run.status.won) wins++;
  }
  printTable('The 2048 hint', [
    { 'Reaches 2048': `${wins} of ${GAMES_PLAYED}`, 'ms a move': spread(times, 1) },
  ]);
}
