import type { Game } from '../../runtime/game.js';
import * as PAD from '../../runtime/input/padButtons.js';
import { TUNING } from './tuning.js';
import type { Types } from './types.js';
import { loadHinting } from './view.js';

export const controls: Game<Types>['controls'] = {
  undo: { keys: ['u', 'Backspace'], pad: [PAD.b] },
  hint: { keys: ['h'], pad: [PAD.y] },
};

export const input: Game<Types>['input'] = (send, state, reportProblem) => {
  async function hint(): Promise<void> {
    const { cells } = state;
    const { bestMove } = await loadHinting();
    // The player may have moved while the search was loading.
    if (cells !== state.cells) return;
    const direction = bestMove(cells, TUNING[state.difficulty].chanceOfFour);
    if (direction) send({ type: 'hint', direction });
  }

  return {
    direction: (direction) => send({ type: 'move', direction }),
    press(control) {
      if (control === 'undo') send({ type: 'undo' });
      else hint().catch((cause) => reportProblem('render', 'The hint could not be loaded.', cause));
    },
  };
};
