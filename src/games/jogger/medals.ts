import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [6000, 25_000, 35_000],
  normal: [3000, 10_000, 15_000],
  hard: [900, 2500, 5000],
};
