import { Snake } from '../../examples/snake/src/Snake.js';
import * as library from '../../src/index.js';

/** Each game's component, by its name in `GAMES`. */
export const components = { ...library, Snake };
