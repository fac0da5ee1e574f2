import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [5000, 14_000, 20_000],
  normal: [2500, 7000, 12_000],
  hard: [600, 2500, 5000],
};
