import type { OptionSpecs } from '../../engine/options.js';
import { integer } from '../../engine/specs.js';
import type { Types } from './types.js';

export const options: OptionSpecs<Types['options']> = {
  startLevel: integer(1, 99).default(1),
  lives: integer(1, 99).default(3),
  timeLimit: integer(10, 300).default(30),
};
