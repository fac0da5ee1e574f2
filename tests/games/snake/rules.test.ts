import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../examples/snake/src/rules.js';
import { DIRECTIONS } from '../../../src/engine/math.js';
import { advance, playBot, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

const start = (props) => startRun({ rules }, props);
const turn = (run, ...ways) => ways.forEach((direction) => run.send({ type: 'turn', direction }));

function crawl(run, cells = 1) {
  return Array.from({ length: cells }, () => advance(run, run.state.wait)).flat();
}

test('left alone, it eats the first apple, grows, and then meets the hedge', () => {
  const run = start({ size: 8 });
  expect(crawl(run, 2)).toEqual([{ type: 'score', score: 10, delta: 10, reason: 'apple' }]);
  expect(run.state.body).toHaveLength(5);
  expect(crawl(run, 3).at(-1)).toEqual({ type: 'lifeLost', lives: 2, cause: 'hedge' });
});

test('it cannot reverse, but two quick turns make a U-turn', () => {
  const run = start();
  turn(run, 'left');
  advance(run, 12);
  expect(run.state.body[0]).toEqual({ x: 4, y: 4 });
  turn(run, 'up', 'left');
  crawl(run, 2);
  expect(run.state.body[0]).toEqual({ x: 3, y: 3 });
});

test('it may follow the tip of its tail, but not bite it', () => {
  const cells = [5, 4, 3, 2, 1].map((x) => ({ x, y: 5 }));
  const livesAfterCircling = (length) => {
    const run = start();
    run.state.body = cells.slice(0, length);
    for (const way of ['down', 'left', 'up']) {
      turn(run, way);
      advance(run, run.state.pace);
    }
    return run.status.lives;
  };
  expect([4, 5].map(livesAfterCircling)).toEqual([3, 2]);
});

test('every fifth apple is a new level, which is faster and pays more', () => {
  const run = start();
  const deltas = [];
  playBot(run, createBot, {
    maxSteps: 5000,
    until(events) {
      deltas.push(...events.filter(({ type }) => type === 'score').map(({ delta }) => delta));
      return deltas.length === 6;
    },
  });
  expect([deltas, run.status.level, run.state.pace]).toEqual([[10, 10, 10, 10, 10, 20], 2, 11]);
});

test('the snake is always one unbroken line, and the apple is never under it', () => {
  const turns = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 40, maxLength: 80 });
  fc.assert(
    fc.property(fc.nat(), turns, (seed, ways) => {
      const run = start({ seed, size: 8 });
      for (const way of ways) {
        turn(run, way);
        advance(run, 14);
        const { body, apple } = run.state;
        const gaps = body
          .slice(1)
          .map(({ x, y }, at) => Math.hypot(x - body[at].x, y - body[at].y));
        expect(new Set(gaps)).toEqual(new Set([1]));
        expect(new Set([...body, apple].map(({ x, y }) => `${x},${y}`)).size).toBe(body.length + 1);
      }
    }),
    { numRuns: 20 },
  );
});
