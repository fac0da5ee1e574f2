import type { Game } from '../../runtime/game.js';
import type { Types } from './types.js';

export const input: Game<Types>['input'] = (send) => ({
  direction: (direction) => send({ type: 'hop', direction }),
  tap: () => send({ type: 'hop', direction: 'up' }),
});
