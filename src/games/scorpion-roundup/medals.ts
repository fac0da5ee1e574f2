import type { Difficulty } from '../../engine/rules.js';

/** Scores under the standard rules, set from the bots' runs in `bench/medals.ts`. */
export const medals: Record<Difficulty, [bronze: number, silver: number, gold: number]> = {
  easy: [250, 350, 600],
  normal: [200, 300, 500],
  hard: [100, 180, 350],
};
