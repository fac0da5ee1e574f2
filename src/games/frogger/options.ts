import type { Game } from '../../engine/game.js';
import { integerIn } from '../../engine/props/specs.js';
import type { Types } from './types.js';

export const readOptions: Game<Types>['readOptions'] = (read) => ({
  startLevel: read('startLevel', integerIn(1, 99), 1),
  lives: read('lives', integerIn(1, 99), 3),
  timeLimit: read('timeLimit', integerIn(10, 300), 30),
});
