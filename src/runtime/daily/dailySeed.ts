import { timeZone, utcDay } from '../../common/calendar.js';
import { createReader } from '../../engine/reader.js';
import { warnOfProps, warnOnce } from '../problems.js';

/**
 * The day as `YYYY-MM-DD`, in UTC unless a `timeZone` such as `'Europe/Berlin'` is given. As a
 * `seed`, it gives everyone the same game for the day. It can be called on a server.
 */
export function dailySeed(
  date: Date | undefined,
  options: { timeZone?: string } | undefined,
): string;
/** The UTC day as `YYYY-MM-DD`. As a `seed`, it gives everyone the same game for the day. */
// It is apart, and last, so that `dates.map(dailySeed)` compiles.
export function dailySeed(date?: Date): string;
export function dailySeed(date?: Date, options?: unknown): string {
  const complaints: string[] = [];
  const given = typeof options === 'string' ? { timeZone: options } : (options ?? {});
  const dayAt = createReader(given, complaints, 'dailySeed’s ')('timeZone', timeZone, utcDay);
  warnOfProps(complaints);
  const time = new Date(date ?? Date.now()).getTime();
  if (!Number.isNaN(time)) return dayAt(time);
  warnOnce('props', `dailySeed needs a valid date, not ${String(date)}. Using today.`);
  return dayAt(Date.now());
}
