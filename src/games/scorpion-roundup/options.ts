import type { OptionSpecs } from '../../engine/options.js';
import { integer } from '../../engine/specs.js';
import type { Types } from './types.js';

export const options: OptionSpecs<Types['options']> = {
  startLevel: integer(1, 99).default(1),
  maxEscapes: integer(1, 99).default(5),
  catchesPerLevel: integer(1, 999).default(15),
};
