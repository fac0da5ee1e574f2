import type { Calendar } from './days.js';

/** No day is this long, whatever its clocks do. */
const LONGEST_DAY_MS = 50 * 3_600_000;

/** The first millisecond of the next day. It is searched for, since a day may have 23 or 25 hours. */
export function nextMidnight(dayAt: Calendar, now: number): number {
  const today = dayAt(now);
  let [early, late] = [now, now + LONGEST_DAY_MS];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (dayAt(middle) > today) late = middle;
    else early = middle;
  }
  return late;
}

/** On the visitor's own clock, and in the page's language. */
export function spellTime(time: number, language: string): string {
  const style = { weekday: 'short', hour: 'numeric', minute: '2-digit' } as const;
  try {
    return new Date(time).toLocaleString(language, style);
  } catch {
    // The page has no `lang`, or a malformed one.
    return new Date(time).toLocaleString(undefined, style);
  }
}
