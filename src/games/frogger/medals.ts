import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [5000, 15_000, 75_000],
  normal: [3000, 10_000, 55_000],
  hard: [2500, 8000, 40_000],
};
