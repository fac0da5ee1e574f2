import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [5000, 14_000, 75_000],
  normal: [2000, 7000, 55_000],
  hard: [1500, 6500, 40_000],
};
