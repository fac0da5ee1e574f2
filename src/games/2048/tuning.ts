import type { Difficulty } from '../../engine/rules.js';

export const TUNING: Record<Difficulty, { undoDepth: number; chanceOfFour: number }> = {
  easy: { undoDepth: 100, chanceOfFour: 0.1 },
  normal: { undoDepth: 1, chanceOfFour: 0.1 },
  hard: { undoDepth: 0, chanceOfFour: 0.25 },
};

export const STARTING_TILES = 2;
export const SIZES = { min: 3, max: 8, standard: 4 };
export const TARGETS = { min: 8, standard: 2048, smallBoard: 256 };
