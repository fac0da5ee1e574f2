import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkAction } from '../../src/engine/actions.js';
import { integer, oneOf } from '../../src/engine/specs.js';
import { loadGame } from '../support/record.js';
import { advance, startRun } from '../support/runs.js';
import { tally } from '../support/tally.js';

const specs = { aim: { x: integer(-2, 2), side: oneOf(['left', 'right']) }, fire: {} };

describe('checkAction', () => {
  test.each([
    [{ type: 'jump' }, "An action's type must be one of aim, fire."],
    [{ type: 'constructor' }, 'must be one of'],
    [{ type: ['fire'] }, 'must be one of'],
    [null, 'must be one of'],
    ['fire', 'must be one of'],
    [{ type: 'aim', side: 'left' }, 'aim.x must be a whole number from -2 to 2.'],
    [{ type: 'aim', x: 3, side: 'left' }, 'aim.x must be'],
    [{ type: 'aim', x: 0.5, side: 'left' }, 'aim.x must be'],
    [{ type: 'aim', x: NaN, side: 'left' }, 'aim.x must be'],
    [{ type: 'aim', x: '1', side: 'left' }, 'aim.x must be'],
    [{ type: 'aim', x: 1, side: 'LEFT' }, 'aim.side must be one of left, right.'],
    [{ type: 'fire', power: 9 }, 'fire.power must be declared in actions.'],
    [{ type: 'fire', toString: 1 }, 'fire.toString must be declared'],
  ])('refuses %j', (action, message) => {
    expect(() => checkAction(specs, action)).toThrow(message);
  });

  test('turns -0, which rounding gives and JSON cannot hold, into 0', () => {
    expect(checkAction(specs, { type: 'aim', x: -0, side: 'left' }).x).toBe(0);
  });

  test('accepts exactly what is declared', () => {
    const nearMiss = fc.record(
      {
        type: fc.constantFrom('aim', 'fire', 'Aim', ''),
        x: fc.oneof({ weight: 4, arbitrary: fc.integer({ min: -3, max: 3 }) }, fc.jsonValue()),
        side: fc.constantFrom('left', 'right', ' left', 0, null),
      },
      { requiredKeys: ['type'] },
    );
    fc.assert(
      fc.property(nearMiss, (action) => {
        const { type, x, side } = action;
        const isAim = [-2, -1, 0, 1, 2].includes(x) && ['left', 'right'].includes(side);
        const isLegal =
          type === 'aim' ? isAim : type === 'fire' && Object.keys(action).length === 1;
        const check = () => JSON.stringify(checkAction(specs, action));
        if (isLegal) expect(check()).toBe(JSON.stringify({ type, x, side }));
        else expect(check).toThrow(TypeError);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a run', () => {
  test.each([
    ['coding-wizard', { type: 'teleport' }],
    ['frogger', { type: 'hop', direction: 'sideways' }],
    ['scorpion-roundup', { type: 'point' }],
    ['jogger', {}],
    ['2048', { type: 'move' }],
  ])('of %s refuses %j, and goes on as if it had never been sent', async (id, action) => {
    const game = await loadGame(id);
    const [run, untouched] = [startRun(game), startRun(game)];
    expect(() => run.send(action)).toThrow(/must be/);
    expect(advance(run, 30)).toEqual(advance(untouched, 30));
    expect([run.state, run.random.state]).toEqual([untouched.state, untouched.random.state]);
  });

  test('keeps an action as it was when sent', () => {
    const run = startRun(tally());
    const action = { type: 'add', amount: 2 };
    run.send(action);
    action.amount = 1000;
    run.step();
    expect(run.status.score).toBe(2);
  });

  test('applies nothing after the action that ends it', () => {
    const run = startRun(tally({ rules: { tick: (state) => (state.total += 50) } }), { limit: 3 });
    for (const amount of [3, 2]) run.send({ type: 'add', amount });
    advance(run, 2);
    expect(run.status).toEqual({ score: 3, over: true, level: 1, lives: null, stats: {} });
  });
});
