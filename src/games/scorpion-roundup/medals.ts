import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the scores that `npm run bots` prints. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [150, 180, 450],
  normal: [85, 110, 380],
  hard: [60, 80, 320],
};
