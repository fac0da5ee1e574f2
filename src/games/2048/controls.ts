import { PAD, type Controls } from '../../engine/input/controls.js';
import { isDirection } from '../../engine/math.js';
import { TUNING } from './tuning.js';
import type { Types } from './types.js';

export const controls: Controls<Types> = {
  keys: { undo: ['u', 'Backspace'], hint: ['h'] },
  pad: { undo: [PAD.b], hint: [PAD.y] },
  hasTouchArrows: true,

  create(send, state, report) {
    async function hint(): Promise<void> {
      const { cells } = state;
      const { bestMove } = await import('./search.js');
      // The player may have moved while the search was loading.
      if (cells !== state.cells) return;
      const direction = bestMove(cells, TUNING[state.difficulty].chanceOfFour);
      if (direction) send({ type: 'hint', direction });
    }

    return {
      press(control) {
        if (isDirection(control)) send({ type: 'move', direction: control });
        else if (control === 'undo') send({ type: 'undo' });
        else hint().catch((cause) => report('render', 'The hint could not be loaded.', cause));
      },
      swipe: (direction) => send({ type: 'move', direction }),
    };
  },
};
