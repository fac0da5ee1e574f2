import type { Game } from '../../engine/game.js';
import { integerIn } from '../../engine/props/specs.js';
import { MAX_START_LEVEL } from './tuning.js';
import type { Types } from './types.js';

export const readOptions: Game<Types>['readOptions'] = (read) => ({
  startLevel: read('startLevel', integerIn(1, MAX_START_LEVEL), 1),
});
