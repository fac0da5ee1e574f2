import type { BuiltInRules } from '../engine/rules.js';
import type { GameTypes } from '../engine/types.js';
import { rules as game2048 } from '../games/2048/rules.js';
import { rules as codingWizard } from '../games/coding-wizard/rules.js';
import { rules as frogger } from '../games/frogger/rules.js';
import { rules as jogger } from '../games/jogger/rules.js';
import { rules as scorpionRoundup } from '../games/scorpion-roundup/rules.js';

/** Every version of every game that has been released. None may ever leave this list. */
const RELEASED = [game2048, scorpionRoundup, frogger, jogger, codingWizard];

export const BUILT_IN_RULES: BuiltInRules<GameTypes>[] = RELEASED;

export type BuiltInTypes = TypesOf<(typeof RELEASED)[number]>;
type TypesOf<Each> = Each extends BuiltInRules<infer Types> ? Types : never;
