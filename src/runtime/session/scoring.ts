import { outcomeOf } from '../../engine/ending.js';
import { MEDALS, type Result } from '../callbacks.js';
import type { ReportProblem } from '../problems.js';
import type { Config } from '../props/config.js';
import { cutName } from '../../common/names.js';
import { putScore } from '../storage/scoreEdits.js';
import { openScores, rankScores } from '../storage/scores.js';
import type { Settings } from '../storage/settings.js';
import type { Attempt } from './attempt.js';

export interface Recorded {
  result: Result;
  previousBest: number;
}

/** The scores for bronze, silver and gold. There are none under other rules than the standard. */
export function medalScores({ game, table }: Attempt): number[] {
  return (!table.variant && game.medals?.[table.difficulty]) || [];
}

/** Enters an attempt's score so far. It goes by run id, so it may be done any number of times. */
export function recordScore(
  attempt: Attempt,
  { playerName, features }: Config,
  settings: Settings,
  reportProblem: ReportProblem,
): Recorded {
  const { game, id, table, status, isPractice, endedBy = 'player' } = attempt;
  const { score, level, stats } = status;
  const scores = openScores(attempt.storageLocation, attempt.about.game, reportProblem);
  const assisted = Boolean(attempt.wasSlowed || status.assisted);
  const ranked = isPractice ? [] : rankScores(scores.read(), table);
  const earlier = ranked.find((entry) => entry.id === id);
  const previousBest = ranked.find((entry) => entry !== earlier)?.score ?? 0;
  const remembered = (features.nameEntry && settings.name) || '';
  const name = cutName(playerName?.trim() ?? (earlier?.name || remembered));
  const date = new Date().toISOString();
  const entry = { id, score, level, name, date, ...table, assisted };
  const rank = isPractice ? null : putScore(scores, entry);
  const durationMs = Math.round(attempt.durationMs);
  const result: Result = {
    ...attempt.about,
    score,
    level,
    outcome: outcomeOf(game.rules, status, endedBy),
    durationMs,
    stats,
    variant: table.variant,
    assisted,
    isBest: rank === 1 && score > previousBest,
    rank,
    entryId: rank ? id : null,
    endedBy,
    medal: MEDALS[medalScores(attempt).filter((needed) => score >= needed).length - 1] ?? null,
    streak: null,
    replay: attempt.endedBy ? attempt.recorder.textOf([endedBy, assisted, durationMs]) : null,
    ...game.details?.(attempt.run.state),
  };
  return { result, previousBest };
}
