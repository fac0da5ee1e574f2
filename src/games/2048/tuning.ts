import type { Difficulty } from '../../engine/rules.js';

export const TUNING: Record<Difficulty, { undoDepth: number; chanceOfFour: number }> = {
  easy: { undoDepth: 100, chanceOfFour: 0.1 },
  normal: { undoDepth: 1, chanceOfFour: 0.1 },
  hard: { undoDepth: 0, chanceOfFour: 0.25 },
};

export const STARTING_TILES = 2;
export const MIN_SIZE = 3;
export const MAX_SIZE = 8;
export const STANDARD_SIZE = 4;
export const MIN_TARGET = 8;
export const STANDARD_TARGET = 2048;
export const SMALL_BOARD_TARGET = 256;
