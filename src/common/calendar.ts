import { custom } from '../engine/specs.js';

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

export const isDay = (day: unknown): day is string =>
  typeof day === 'string' && /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));
