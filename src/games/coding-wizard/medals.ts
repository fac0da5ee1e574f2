import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the scores that `npm run bots` prints. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [4100, 12_000, 40_000],
  normal: [1900, 4000, 30_000],
  hard: [900, 2000, 15_000],
};
