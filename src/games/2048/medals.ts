import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [2000, 4000, 35_000],
  normal: [2000, 4000, 35_000],
  hard: [1400, 3500, 30_000],
};
