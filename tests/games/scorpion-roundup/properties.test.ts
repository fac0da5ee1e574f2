import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { game } from '../../../src/games/scorpion-roundup/game.js';
import { pointAt } from '../../../src/games/scorpion-roundup/net.js';
import type { HuntAction } from '../../../src/games/scorpion-roundup/types.js';
import { advance, startRun } from '../../support/runs.js';

const props = fc.record({
  seed: fc.nat(),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  startLevel: fc.integer({ min: 1, max: 99 }),
  maxEscapes: fc.integer({ min: 1, max: 20 }),
  catchesPerLevel: fc.integer({ min: 1, max: 15 }),
});
const tilt = fc.integer({ min: -16, max: 16 });
const coordinate = fc.integer({ min: -100, max: 600 });
const action = fc.oneof(
  fc.record({ x: coordinate, y: coordinate }).map(pointAt),
  fc.record({ type: fc.constant('steer'), x: tilt, y: tilt }),
  fc.record({ type: fc.constantFrom('swing', 'withdraw') }),
  // Blind swings seldom catch anything.
  fc.constant('pounce'),
) as fc.Arbitrary<HuntAction | 'pounce'>;
const play = fc.array(fc.tuple(action, fc.integer({ min: 1, max: 40 })), {
  minLength: 20,
  maxLength: 80,
});

type ValueOf<Source> = Source extends fc.Arbitrary<infer Value> ? Value : never;

function* playOut(given: ValueOf<typeof props>, moves: ValueOf<typeof play>) {
  const run = startRun(game, given);
  for (const [move, steps] of moves) {
    const { x, y } = run.state.scorpions.at(-1) ?? run.state.net;
    if (move === 'pounce') run.send(pointAt({ x, y }));
    run.send(move === 'pounce' ? { type: 'swing' } : move);
    yield { run, events: advance(run, steps) };
  }
}

test('the counts always agree with the events and with each other', () => {
  fc.assert(
    fc.property(props, play, (given, moves) => {
      let [caught, lost, missed] = [0, 0, 0];
      for (const { run, events } of playOut(given, moves)) {
        for (const event of events) {
          if (event.type === 'missed') missed++;
          if (event.type === 'lifeLost') lost++;
          if (event.type === 'score') caught += event.delta;
          if (event.type === 'score' && event.reason === 'golden') lost = Math.max(0, lost - 1);
        }
        const { status } = run;
        expect(status).toMatchObject({
          score: caught,
          level: given.startLevel + Math.floor(caught / given.catchesPerLevel),
          lives: given.maxEscapes - lost,
          over: lost >= given.maxEscapes,
          stats: { caught, lost, swings: caught + missed },
        });
        expect(status.stats.streak).toBeLessThanOrEqual(status.stats.bestStreak);
        expect(status.stats.bestStreak).toBeLessThanOrEqual(caught);
      }
    }),
  );
});

test('the net stays on the field, and scorpions keep their lane and never turn back', () => {
  fc.assert(
    fc.property(props, play, (given, moves) => {
      const lastSeen = new Map<number, { x: number; y: number }>();
      for (const { run } of playOut(given, moves)) {
        const { net, scorpions } = run.state;
        if (!(Math.abs(net.x - 240) <= 240 && Math.abs(net.y - 160) <= 160)) {
          expect.unreachable('The net left the field');
        }
        if (scorpions.length >= 15) expect.unreachable('The scorpions piled up');
        for (const { id, x, y, heading } of scorpions) {
          const before = lastSeen.get(id) ?? { x, y };
          if (y !== before.y) expect.unreachable('A scorpion changed lane');
          if (!((x - before.x) * heading >= 0)) expect.unreachable('A scorpion turned back');
          lastSeen.set(id, { x, y });
        }
      }
    }),
  );
});

test('the same seed and play give the same run', () => {
  fc.assert(
    fc.property(props, play, (given, moves) => {
      const record = () => Array.from(playOut(given, moves), (moment) => JSON.stringify(moment));
      expect(record()).toEqual(record());
    }),
  );
});

test('a run that nobody plays ends, with nothing caught', () => {
  fc.assert(
    fc.property(props, (given) => {
      const run = startRun(game, given);
      advance(run, 60 * 60);
      expect(run.status).toMatchObject({ over: true, score: 0, lives: 0 });
    }),
  );
});
