import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [2000, 5000, 20_000],
  normal: [2000, 5000, 20_000],
  hard: [1500, 4000, 15_000],
};
