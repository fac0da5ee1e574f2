import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the scores that `npm run bots` prints. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [3400, 11_000, 39_000],
  normal: [1800, 4000, 28_000],
  hard: [1100, 2500, 17_000],
};
