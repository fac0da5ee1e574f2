import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [3400, 6000, 9500],
  normal: [1800, 3000, 6500],
  hard: [1100, 1800, 4000],
};
