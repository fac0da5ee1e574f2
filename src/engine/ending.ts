import type { Rules, Status } from './rules.js';

/** How a run ended. */
export type Outcome = 'won' | 'lost' | 'quit';
/** Who or what ended a run. */
export type EndedBy = 'rules' | 'time' | 'player' | 'host';

/** What has ended a run from inside. Otherwise only the player or the host can end it. */
export function ownEnding({ over, isStopped }: Status, isTimeUp: boolean): EndedBy | undefined {
  if (over) return isStopped ? 'player' : 'rules';
  return isTimeUp ? 'time' : undefined;
}

export function outcomeOf(rules: Rules, { over, won }: Status, endedBy: EndedBy): Outcome {
  const isTimeUp = endedBy === 'time';
  if (won || (isTimeUp && !rules.isWonByGoalAlone)) return 'won';
  return over || isTimeUp ? 'lost' : 'quit';
}
