import type { Text } from '../../../runtime/text.js';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;

/** The nearer of the next medal and the best score, in words. With neither ahead, it is `''`. */
export function nextGoal(score: number, best: number, medals: number[], text: Text): string {
  const next = medals.findIndex((needed) => needed > score);
  const toMedal = (medals[next] ?? Infinity) - score;
  if (best > score && best - score < toMedal) return text('toBest', { points: best - score });
  return next < 0 ? '' : text('toMedal', { points: toMedal, medal: text(MEDALS[next] ?? '') });
}
