import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the scores that `npm run bots` prints. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [4100, 11_000, 40_000],
  normal: [1700, 4200, 28_000],
  hard: [900, 2200, 15_000],
};
