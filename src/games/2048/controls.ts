import type { Game } from '../../runtime/game.js';
import * as PAD from '../../runtime/input/padButtons.js';
import type { Types } from './types.js';

export const controls: Game<Types>['controls'] = {
  undo: { keys: ['u', 'Backspace'], pad: [PAD.b] },
  hint: { keys: ['h'], pad: [PAD.y] },
};

export const input: Game<Types>['input'] = (send, state, reportProblem) => ({
  direction: (direction) => send({ type: 'move', direction }),
  press(control) {
    if (control === 'undo') return send({ type: 'undo' });
    const { cells } = state;
    import('./bot.js')
      .then((loaded) => loaded.giveHint(state, cells, send))
      .catch((cause) => reportProblem('render', 'The hint could not be loaded.', cause));
  },
});
