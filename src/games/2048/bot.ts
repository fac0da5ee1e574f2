import type { CreateBot } from '../../engine/bot.js';
import { DIRECTIONS } from '../../engine/math.js';
import type { Cells } from './board.js';
import { bestMove } from './search.js';
import { TUNING } from './tuning.js';
import type { Puzzle, PuzzleAction, Types } from './types.js';

export const createBot: CreateBot<Types> = ({ reactionSteps, errorRate }, random) => {
  let waited = 0;
  return (state, send) => {
    // A move takes one look at the slide and one at the result.
    if (waited++ < reactionSteps * 2) return;
    waited = 0;
    if (state.phase === 'deciding') return send({ type: 'keepGoing' });
    const direction = random.chance(errorRate)
      ? random.pick(DIRECTIONS)
      : bestMove(state.cells, TUNING[state.difficulty].chanceOfFour);
    if (direction) send({ type: 'move', direction });
  };
};

/** `cells` is the board that it was asked for: the player may have moved while this was loading. */
export function giveHint(state: Puzzle, cells: Cells, send: (action: PuzzleAction) => void): void {
  if (cells !== state.cells) return;
  const direction = bestMove(cells, TUNING[state.difficulty].chanceOfFour);
  if (direction) send({ type: 'hint', direction });
}
