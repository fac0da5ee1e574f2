import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the scores that `npm run bots` prints. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [14_000, 25_000, 75_000],
  normal: [4500, 12_000, 60_000],
  hard: [3000, 9000, 40_000],
};
