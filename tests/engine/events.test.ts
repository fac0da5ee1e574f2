import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeEvents } from '../../src/engine/events.js';

const before = { score: 10, level: 1, lives: 3 };
const complete = (emitted, changes) => completeEvents(emitted, before, { ...before, ...changes });

test('a change of status needs no event from the rules', () => {
  expect(complete([{ type: 'boom' }], { score: 15, level: 2, lives: 2 })).toEqual([
    { type: 'boom' },
    { type: 'score', score: 15, delta: 5, reason: 'points' },
    { type: 'levelUp', level: 2 },
    { type: 'lifeLost', lives: 2, cause: 'unknown' },
  ]);
});

test('an extra life, a lower level and no change at all are not events', () => {
  expect(complete([], { lives: 4, level: 0 })).toEqual([]);
  expect(complete([{ type: 'score', reason: 'nothing' }], {})).toEqual([]);
});

test('an event with a reason takes the place of the plain one, and is filled in', () => {
  const emitted = [
    { type: 'score', reason: 'apple' },
    { type: 'lifeLost', cause: 'wall' },
  ];
  expect(complete(emitted, { score: 4, lives: 2 })).toEqual([
    { type: 'score', score: 4, delta: -6, reason: 'apple' },
    { type: 'lifeLost', lives: 2, cause: 'wall' },
  ]);
});

test('several scores in one step each keep their own amount, and the rest is plain points', () => {
  const emitted = [
    { type: 'score', reason: 'coin', delta: 2 },
    { type: 'score', reason: 'gem', delta: 5 },
  ];
  expect(complete(emitted, { score: 18 })).toMatchObject([
    { score: 12, reason: 'coin' },
    { score: 17, reason: 'gem' },
    { score: 18, reason: 'points', delta: 1 },
  ]);
});

test('whatever the rules emit, the deltas add up to the change of score', () => {
  const amount = fc.integer({ min: -20, max: 20 });
  const scored = fc.record(
    { type: fc.constant('score'), delta: amount },
    { requiredKeys: ['type'] },
  );
  fc.assert(
    fc.property(fc.array(scored), amount, (emitted, score) => {
      let total = before.score;
      for (const event of complete(emitted, { score })) {
        total += event.delta;
        expect([event.score, event.delta === 0]).toEqual([total, false]);
      }
      expect(total).toBe(score);
    }),
  );
});
