import type { Cells } from './board.js';
import { bestMove } from './search.js';
import { TUNING } from './tuning.js';
import type { Puzzle, PuzzleAction } from './types.js';

/** `cells` is the board that it was asked for: the player may have moved while this was loading. */
export function giveHint(state: Puzzle, cells: Cells, send: (action: PuzzleAction) => void): void {
  if (cells !== state.cells) return;
  const direction = bestMove(cells, TUNING[state.difficulty].chanceOfFour);
  if (direction) send({ type: 'hint', direction });
}
