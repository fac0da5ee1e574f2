import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { notesOf } from '../../src/runtime/audio/tune.js';
import { createStepClock } from '../../src/runtime/clock.js';
import { commonKeys, controlFor } from '../../src/runtime/input/keys.js';
import { createText } from '../../src/runtime/text.js';
import { Random } from '../../src/engine/random.js';
import { award } from '../../src/engine/events.js';
import { dailySeed } from '../../src/runtime/daily/dailySeed.js';

describe('the clock', () => {
  test.each([30, 60, 144, 240])('gives 60 steps a second at %i Hz', (rate) => {
    const clock = createStepClock();
    const steps = Array.from({ length: rate * 10 }, () => clock(1000 / rate, 1)[0]);
    expect(steps.reduce((sum, due) => sum + due)).toBe(600);
  });

  test('catches up at most six steps, and keeps alpha in range, whatever the frame times', () => {
    fc.assert(
      fc.property(fc.array(fc.double({ min: -1e3, max: 1e6, noNaN: true })), (frames) => {
        const clock = createStepClock();
        for (const ms of frames) {
          const [steps, alpha] = clock(ms, 1);
          expect([0, 1, 2, 3, 4, 5, 6]).toContain(steps);
          expect(alpha >= 0 && alpha < 1).toBe(true);
        }
      }),
    );
  });
});

test('neighbouring seeds give unrelated, even streams', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) counts[new Random(`${seed}`).integer(0, 9)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

test('a score stops at 0, and reports the change that was made', () => {
  const [state, emit] = [{ score: 4 }, vi.fn()];
  award(state, -10, 'bitten', { emit });
  award(state, -10, 'bitten', { emit });
  expect(emit.mock.calls).toEqual([[{ type: 'score', score: 0, delta: -4, reason: 'bitten' }]]);
});

test.each([
  ['AZERTY Z, where W is', 'z', 'KeyW', 'up'],
  ['AZERTY W, where Z is', 'w', 'KeyZ', undefined],
  ['AZERTY M', 'm', 'Semicolon', 'music'],
  ['AZERTY comma, where M is', ',', 'KeyM', undefined],
  ['Cyrillic, where W is', 'ц', 'KeyW', 'up'],
  ['Cyrillic, where M is', 'ь', 'KeyM', 'music'],
  ['Caps Lock', 'M', 'KeyM', 'music'],
  ['an event with no code', 'ArrowLeft', '', 'left'],
])('%s', (_name, key, code, control) => {
  expect(controlFor(commonKeys, { key, code })).toBe(control);
});

test('labels take values in the language of the page, and leave other braces alone', () => {
  const text = createText({ line: '{score} {name} {other} {constructor}' }, 'de');
  expect(text('line', { score: 12345, name: '$& {score}' })).toBe(
    '12.345 $& {score} {other} {constructor}',
  );
  expect(createText({}, 'not a language')(5)).toBe('5');
});

test('the daily seed is the UTC day', () => {
  expect(dailySeed(new Date('2026-03-01T23:30:00-05:00'))).toBe('2026-03-02');
  vi.useFakeTimers({ now: new Date('2027-01-05T00:00:00Z') });
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect([dailySeed(), dailySeed(new Date(NaN))]).toEqual(['2027-01-05', '2027-01-05']);
  expect(warn).toHaveBeenCalledOnce();
  vi.useRealTimers();
});

test('a line of notes has holds, rests and chords, and a misspelt note is named', () => {
  expect(notesOf({ instrument: {}, notes: 'A4 - | . A3+A5' }, 4)).toEqual([
    { start: 0, length: 2, hertz: 440 },
    { start: 3, length: 1, hertz: 220 },
    { start: 3, length: 1, hertz: 880 },
  ]);
  expect(() => notesOf({ instrument: {}, notes: 'H2' }, 1)).toThrow('"H2" is not a note');
});
