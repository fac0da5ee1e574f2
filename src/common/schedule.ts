import { createReader, unknownKey } from '../engine/reader.js';
import { integer } from '../engine/specs.js';
import { timeZone, utcDay, type Calendar } from './calendar.js';

/** The `daily` prop, checked. */
export interface Schedule {
  dayAt: Calendar;
  /** Attempts a day. */
  allowed: number;
}

export const MAX_ATTEMPTS = 100;
const MEMBERS = ['timeZone', 'attempts'];

export function readSchedule(daily: object, complaints: string[]): Schedule {
  const read = createReader(daily, complaints, 'daily.');
  for (const key of Object.keys(daily)) {
    if (!MEMBERS.includes(key)) complaints.push(unknownKey('daily', key, MEMBERS));
  }
  return {
    dayAt: read('timeZone', timeZone, utcDay),
    allowed: read('attempts', integer(1, MAX_ATTEMPTS), 1),
  };
}
