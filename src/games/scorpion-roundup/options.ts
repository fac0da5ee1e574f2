import type { Game } from '../../engine/game.js';
import { integerIn } from '../../engine/props/specs.js';
import type { Types } from './types.js';

export const readOptions: Game<Types>['readOptions'] = (read) => ({
  startLevel: read('startLevel', integerIn(1, 99), 1),
  maxEscapes: read('maxEscapes', integerIn(1, 99), 5),
  catchesPerLevel: read('catchesPerLevel', integerIn(1, 999), 15),
});
