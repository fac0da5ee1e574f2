import type { CreateBot } from '../../../src/engine/bot.js';
import { slide } from '../../../src/games/2048/board.js';
import type { Types } from '../../../src/games/2048/types.js';

const TOWARD_A_CORNER = ['left', 'down', 'right', 'up'] as const;

/** Takes the merge that scores most, and otherwise keeps to a corner. It never looks ahead. */
export const createNewcomer: CreateBot<Types> =
  () =>
  ({ cells }, send) => {
    const [best] = TOWARD_A_CORNER.map((direction) => ({ direction, ...slide(cells, direction) }))
      .filter(({ moved }) => moved)
      .sort((first, second) => second.gain - first.gain);
    send({ type: 'move', direction: best.direction });
  };
