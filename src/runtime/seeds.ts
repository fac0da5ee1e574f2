import { warnOnce } from './problems.js';

/**
 * The UTC day as `YYYY-MM-DD`. As a `seed`, it gives everyone the same game for the day.
 * It can be called on a server.
 */
export function dailySeed(date: Date = new Date()): string {
  const day = new Date(date ?? Date.now());
  if (!Number.isNaN(day.getTime())) return day.toISOString().slice(0, 10);
  warnOnce('props', `dailySeed needs a valid date, not ${String(date)}. Using today.`);
  return dailySeed();
}

/** An unguessed short string, for a fresh seed or a run's id. */
export function freshId(): string {
  return Math.random().toString(36).slice(2, 12);
}
