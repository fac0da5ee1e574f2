import type { Point } from './math.js';

export type Scored<Reason = string> = {
  type: 'score';
  score: number;
  delta: number;
  reason: Reason;
  /** Where a view should show it. */
  at?: Point;
};

/** The events that the runtime turns into callbacks and announcements. */
export type CommonEvent<Reason = string, Cause = string> =
  | Scored<Reason>
  | { type: 'levelUp'; level: number }
  | { type: 'lifeLost'; lives: number; cause: Cause }
  | { type: 'win' };

interface Standing {
  score: number;
  level: number;
  lives: number | null;
}

/** Changes the score, never to below 0, and reports the change that was really made. */
export function award<Reason extends string>(
  state: { score: number },
  points: number,
  reason: Reason,
  context: { emit(event: Scored<NoInfer<Reason>>): void },
  at?: Point,
): void {
  const delta = Math.max(points, -state.score);
  if (delta === 0) return;
  state.score += delta;
  context.emit({ type: 'score', score: state.score, delta, reason, at });
}

/**
 * Makes one step's events account for its change of status: adds those that the rules did not
 * emit, and fills in the fields that they left out.
 */
export function completeEvents(
  emitted: { type: string; delta?: number }[],
  before: Standing,
  { score, level, lives }: Standing,
): { type: string }[] {
  if (!emitted.every((event) => typeof event?.type === 'string')) {
    throw new TypeError('emit takes an object with a type.');
  }
  const events = [...emitted];
  const ofType = (wanted: string): typeof events => events.filter(({ type }) => type === wanted);
  const scored = ofType('score');
  let unexplained = score - scored.reduce((sum, { delta = 0 }) => sum + delta, before.score);

  if (unexplained && scored.every(({ delta }) => delta !== undefined))
    events.push({ type: 'score' });
  if (level > before.level && !ofType('levelUp').length) events.push({ type: 'levelUp' });
  const hasLostLife = lives !== null && before.lives !== null && lives < before.lives;
  if (hasLostLife && !ofType('lifeLost').length) events.push({ type: 'lifeLost' });

  let total = before.score;
  return events.flatMap((event) => {
    if (event.type === 'levelUp') return { level, ...event };
    if (event.type === 'lifeLost') return { lives: lives ?? 0, cause: 'unknown', ...event };
    if (event.type !== 'score') return event;
    // The first that names no amount takes whatever the others do not explain.
    const delta = event.delta ?? unexplained;
    if (event.delta === undefined) unexplained = 0;
    total += delta;
    return delta ? { reason: 'points', ...event, score: total, delta } : [];
  });
}
