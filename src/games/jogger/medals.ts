import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the scores that `npm run bots` prints. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [8500, 22_000, 41_000],
  normal: [2800, 9000, 18_000],
  hard: [1100, 5500, 7500],
};
