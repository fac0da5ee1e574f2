import { createReader } from '../../engine/reader.js';
import { custom } from '../../engine/specs.js';
import { warnOfProps, warnOnce } from '../problems.js';

/** Gives the day that it is in one time zone, as `YYYY-MM-DD`. */
export type Calendar = (time: number) => string;

export const utcDay: Calendar = (time) => new Date(time).toISOString().slice(0, 10);

function calendarIn(timeZone: string): Calendar {
  // Swedish writes a date as ISO 8601 does.
  const { format } = new Intl.DateTimeFormat('sv', { timeZone });
  return format;
}

export const timeZone = /* @__PURE__ */ custom('a time zone, such as "Europe/Berlin"', (value) => {
  try {
    // An empty string is what a CMS gives for a field left blank.
    return calendarIn((value as string).trim() || 'UTC');
  } catch {
    return undefined;
  }
});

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
