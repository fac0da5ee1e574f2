import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [3000, 6000, 9500],
  normal: [1500, 3500, 6500],
  hard: [1000, 2000, 4000],
};
