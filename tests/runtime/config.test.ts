import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../../src/games/2048/game.js';
import { readProps } from '../support/runs.js';

const read = (props) => readProps(game, props);
const { complaints: _none, ...defaults } = read({});

test('takes values as a CMS gives them', () => {
  const props = {
    difficulty: ' Hard',
    size: '5',
    seed: 5,
    muted: 'true',
    volume: '0.5',
    theme: null,
  };
  expect(read(props)).toMatchObject({
    difficulty: 'hard',
    options: { size: 5 },
    seed: '5',
    muted: true,
    volume: 0.5,
    theme: 'auto',
    complaints: [],
  });
});

test.each([
  [{ difficulty: 'brutal' }, 'difficulty is "brutal", but must be one of easy, normal, hard.'],
  [{ size: 4.5 }, 'size is 4.5, but must be a whole number from 3 to 8.'],
  [{ volume: NaN }, 'volume is NaN, but must be a number from 0 to 1.'],
  [{ target: 100 }, 'target is 100, but must be a power of two from 8 to 131072.'],
  [{ initialBoard: [[2, 3]] }, 'initialBoard is [[2,3]], but must be a square of 3 to 8 rows'],
  [{ storage: {} }, 'storage is {}, but must be null, or an object with getItem'],
  [{ onScore: 'log' }, 'onScore is "log", but must be a function.'],
  [{ labels: 'es' }, 'labels is "es", but must be an object.'],
  [{ labels: { play: {} } }, 'labels.play is {}, but must be a string'],
  [{ keys: { undo: ['Tab'] } }, 'keys.undo is ["Tab"], but must be a list of keys other than Tab'],
  [{ palette: { frog: 'red' } }, 'palette.frog is unknown, and is ignored. The keys are: cool,'],
])('%j gives one message, and the default', (props, message) => {
  const { complaints, ...config } = read(props);
  expect(complaints).toEqual([expect.stringContaining(message)]);
  expect(config).toEqual(defaults);
});

test.each([
  [{}, ''],
  [{ size: 4, target: '2048' }, ''],
  [{ size: 3, target: 256 }, 'size=3'],
  [{ target: 512, size: 5 }, 'size=5&target=512'],
])('the variant of %j is "%s"', (props, variant) => {
  expect(read(props).variant).toBe(variant);
});

test('no value of any prop throws', () => {
  const names = [
    ...Object.keys(defaults),
    'size',
    'target',
    'initialBoard',
    'storage',
    'storageKey',
  ];
  const values = fc.oneof(
    fc.anything({
      withBigInt: true,
      withNullPrototype: true,
      withDate: true,
      withSparseArray: true,
    }),
    fc.constantFrom(Symbol('odd'), () => {}),
  );
  fc.assert(
    fc.property(fc.constantFrom(...names), values, (name, value) => {
      const { options, volume } = read({ [name]: value });
      expect([options.size, options.target, volume].every(Number.isFinite)).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
