import type { OptionSpecs } from '../../engine/options.js';
import { integer, oneOf } from '../../engine/specs.js';
import { MAX_LIVES, MAX_START_LEVEL } from './tuning.js';
import type { Types } from './types.js';

export const options: OptionSpecs<Types['options']> = {
  startLevel: integer(1, MAX_START_LEVEL).default(1),
  lives: integer(1, MAX_LIVES).default(3),
  map: oneOf(['default', 'random']).default('default'),
};
