import type { Game } from '../../engine/game.js';
import { integerIn, oneOf } from '../../engine/props/specs.js';
import { MAX_LIVES, MAX_START_LEVEL } from './tuning.js';
import type { Types } from './types.js';

export const readOptions: Game<Types>['readOptions'] = (read) => ({
  startLevel: read('startLevel', integerIn(1, MAX_START_LEVEL), 1),
  lives: read('lives', integerIn(1, MAX_LIVES), 3),
  map: read('map', oneOf(['default', 'random']), 'default' as const),
});
