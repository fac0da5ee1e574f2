import { MEDALS } from '../../../runtime/callbacks.js';
import type { Text } from '../../../runtime/text.js';
import { figureText, type Shell } from '../shell.js';

/** The nearer of the next medal and the best score, in words. With neither ahead, it is `''`. */
export function nextGoal(score: number, best: number, medals: number[], text: Text): string {
  const next = medals.findIndex((needed) => needed > score);
  const toMedal = (medals[next] ?? Infinity) - score;
  if (best > score && best - score < toMedal) return text('toBest', { points: best - score });
  return next < 0 ? '' : text('toMedal', { points: toMedal, medal: text(MEDALS[next] ?? '') });
}

/** How a score stands against `scoreToBeat`, which a tie does not beat. */
function verdictOn(score: number, toBeat: number, text: Text): string {
  const points = Math.floor(toBeat - score) + 1;
  return text(score > toBeat ? 'beaten' : 'notBeaten', { score: toBeat, points });
}

/** What leads a result, the headline first. */
export function goalsIn({ score, scores, summary, medals, config, text }: Shell): string[] {
  return [
    config.scoreToBeat === null ? '' : verdictOn(score, config.scoreToBeat, text),
    summary?.shortBy ? figureText(summary.shortBy, text) : '',
    nextGoal(score, scores[0]?.score ?? 0, medals, text),
  ].filter(Boolean);
}
