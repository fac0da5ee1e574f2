import { utcDay } from '../../common/calendar.js';

/** Days that were played one after another, as `YYYY-MM-DD`. */
export type Stretch = [first: string, last: string];

const DAY_MS = 86_400_000;
/** More than one is kept, so that a day's play under a wrong clock loses no streak. */
const STRETCHES_KEPT = 20;

// A day's name is counted in UTC, where no day is longer than another.
const dayAfter = (day: string, days = 1): string => utcDay(Date.parse(day) + days * DAY_MS);

/** The stretch that holds `day` comes last, and so is dropped last. */
export function withDay(stretches: Stretch[], day: string): Stretch[] {
  const touches = ([first, last]: Stretch): boolean =>
    first <= dayAfter(day) && last >= dayAfter(day, -1);
  const days = [day, ...stretches.filter(touches).flat()].sort();
  const joined: Stretch = [days[0] ?? day, days.at(-1) ?? day];
  return [...stretches.filter((stretch) => !touches(stretch)), joined].slice(-STRETCHES_KEPT);
}

/** The days in a row up to `day`. A streak that reached the day before is still alive. */
export function streakOn(stretches: Stretch[], day: string): number {
  const stretch = stretches.find(([first, last]) => first <= day && day <= dayAfter(last));
  if (!stretch) return 0;
  const [first, last] = stretch;
  return (Date.parse(last < day ? last : day) - Date.parse(first)) / DAY_MS + 1;
}
