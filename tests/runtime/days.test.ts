import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { timeZone, utcDay } from '../../src/common/calendar.js';
import { dailySeed } from '../../src/runtime/daily/dailySeed.js';
import { openDiary, putEntry } from '../../src/runtime/daily/diary.js';
import { nextMidnight } from '../../src/runtime/daily/midnight.js';
import { streakOn, withDay } from '../../src/runtime/daily/streak.js';
import daily1 from '../fixtures/daily-v1.json';
import { memoryStorage } from '../support/memoryStorage.js';

const dayNumber = (count) => utcDay(Date.UTC(2027, 11, 20 + count));

test.each([
  ['2027-03-27T22:59:59Z', 'Europe/Berlin', '2027-03-27'],
  ['2027-03-27T23:00:00Z', 'Europe/Berlin', '2027-03-28'],
  ['2027-03-28T22:00:00Z', ' europe/berlin ', '2027-03-29'],
  ['2027-01-01T05:00:00Z', 'America/Los_Angeles', '2026-12-31'],
  ['2027-01-01T18:15:00Z', 'Asia/Kathmandu', '2027-01-02'],
  ['2027-01-01T23:00:00Z', '', '2027-01-01'],
  ['2027-01-01T23:00:00Z', null, '2027-01-01'],
])('at %s in %j the day is %s', (time, zone, day) => {
  expect(dailySeed(new Date(time), { timeZone: zone })).toBe(day);
});

test('a zone that does not exist is named, and dailySeed still suits map()', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const date = new Date('2027-01-01T23:30:00Z');
  expect([date, date].map(dailySeed)).toEqual(['2027-01-01', '2027-01-01']);
  expect(warn).not.toHaveBeenCalled();
  expect(dailySeed(date, { timeZone: 'Berlin' })).toBe('2027-01-01');
  expect(warn.mock.calls).toEqual([
    [expect.stringMatching(/timeZone is "Berlin", but must be a time zone/)],
  ]);
  warn.mockRestore();
});

test.each([
  ['Europe/Berlin', '2027-03-27T23:00:00Z', '2027-03-28T22:00:00Z'],
  ['Europe/Berlin', '2027-10-30T22:00:00Z', '2027-10-31T23:00:00Z'],
  // Havana's clocks go forward at midnight, so that day begins at one.
  ['America/Havana', '2024-03-09T12:00:00Z', '2024-03-10T05:00:00Z'],
])('in %s, the day of %s ends at %s', (zone, now, end) => {
  expect(nextMidnight(timeZone.parse(zone), Date.parse(now))).toBe(Date.parse(end));
});

test('a streak is the days in a row, in whatever order the clock gave them', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30), { maxLength: 40 }), fc.nat(31), (played, today) => {
      const stretches = played.map(dayNumber).reduce(withDay, []);
      let expected = 0;
      for (let day = played.includes(today) ? today : today - 1; played.includes(day); day--)
        expected++;
      expect(streakOn(stretches, dayNumber(today))).toBe(expected);
    }),
  );
});

test('years of daily play are stored in under 3 kB', () => {
  const storage = memoryStorage();
  const record = openDiary({ storage, namespace: 'coinop' }, '2048', expect.unreachable);
  const [entry] = daily1['coinop:daily:2048'].attempts;
  let streak;
  for (let day = 0; day < 1000; day++) {
    const result = { ...entry.result, seed: dayNumber(day) };
    if (day % 7 || day > 600) streak = putEntry(record, { ...entry, id: `${day}`, result });
  }
  expect(streak).toBe(404);
  expect(storage.getItem('coinop:daily:2048').length).toBeLessThan(3000);
});
