import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/engine/math.js';
import { isLocked, linesToward, slide } from '../../../src/games/2048/board.js';
import { createBot } from '../../../src/games/2048/bot.js';
import { game } from '../../../src/games/2048/game.js';
import { bestMove, slideRanks } from '../../../src/games/2048/search.js';
import { playBot, startRun } from '../../support/runs.js';

const boards = fc
  .integer({ min: 3, max: 8 })
  .chain((size) => fc.uint8Array({ max: 5, minLength: size * size, maxLength: size * size }));
const toCells = (ranks) => Array.from(ranks, (rank: number) => rank && 2 ** rank);

test('the search slides tiles exactly as the rules do', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...DIRECTIONS), (ranks, direction) => {
      const size = Math.sqrt(ranks.length);
      const after = new Uint8Array(ranks.length).fill(9);
      const lines = Uint8Array.from(linesToward(direction, size).flat());
      const moved = slideRanks(ranks, after, lines, size);
      expect(slide(toCells(ranks), direction)).toMatchObject({ cells: toCells(after), moved });
    }),
  );
});

test('a hint is always a move that changes the board, if there is one', () => {
  fc.assert(
    fc.property(boards, (ranks) => {
      const cells = toCells(ranks);
      fc.pre(cells.some(Boolean));
      const direction = bestMove(cells, 0.1);
      expect(direction ? slide(cells, direction).moved : isLocked(cells)).toBe(true);
    }),
  );
});

test('the bot makes 512, which random play all but never does', () => {
  const run = startRun(game, { target: 512 });
  playBot(run, createBot, { maxSteps: 1000, until: () => run.status.won });
  expect(run.status.won).toBe(true);
});
