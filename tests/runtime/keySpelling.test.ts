import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEY_CODES } from '../../src/runtime/input/keyCodes.js';
import { controlFor } from '../../src/runtime/input/keys.js';
import { parseKeys } from '../../src/runtime/input/keySpelling.js';

const BINDABLE = KEY_CODES.filter((code) => !/^(Tab$|Control|Alt|Meta)/.test(code));

test.each([
  ['Left', ['ArrowLeft']],
  ['page up', ['PageUp']],
  ['Left Shift', ['ShiftLeft']],
  ['keyw', ['KeyW']],
  [', ', [',']],
  ['a,s , Down', ['a', 's', 'ArrowDown']],
  ['up, ArrowUp', ['ArrowUp']],
])('%j is %j', (entry, keys) => {
  expect(parseKeys([entry])).toEqual({ keys, faults: [] });
});

test.each([
  ['wasd', 'is not one character'],
  ['Arrow', 'is not one character'],
  ['constructor', 'is not one character'],
  ['tab', 'left to the browser'],
  ['Ctrl', 'left to the browser'],
  ['AltLeft', 'left to the browser'],
  ['Shift+A', 'a combination cannot be bound'],
  ['  ', 'has a blank'],
  ['w,,', 'has a blank'],
])('%j has a fault that says why', (entry, cause) => {
  expect(parseKeys([entry]).faults).toEqual([expect.stringContaining(cause)]);
});

test('every code, and every single character, stays as it is', () => {
  expect(parseKeys(BINDABLE)).toEqual({ keys: BINDABLE, faults: [] });
  const characters = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));
  const { keys, faults } = parseKeys(characters);
  expect([keys.join('') === characters.join(''), faults]).toEqual([true, []]);
});

test('a list of codes, in any case and spacing, answers to each of their keys', () => {
  const spelling = fc.constantFrom(...BINDABLE).chain((code) =>
    fc.record({
      code: fc.constant(code),
      written: fc.mixedCase(fc.constantFrom(code, ` ${code}`, `${code} `)),
    }),
  );
  fc.assert(
    fc.property(fc.array(spelling, { minLength: 1 }), (list) => {
      const { keys, faults } = parseKeys([list.map(({ written }) => written).join(',')]);
      expect(faults).toEqual([]);
      for (const { code } of list) expect(controlFor({ go: keys }, { key: '', code })).toBe('go');
    }),
  );
});

test('any text gives a key or a fault, and its keys need no more mending', () => {
  const pieces = fc.constantFrom(',', ' ', '+', 'w', 'Up', 'Tab', 'Shift', 'Left', 'é', '😀');
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: pieces })), (entry) => {
      const { keys, faults } = parseKeys([entry]);
      expect(keys.length + faults.length).toBeGreaterThan(0);
      expect(parseKeys(keys)).toEqual({ keys, faults: [] });
    }),
    { numRuns: 1000 },
  );
});
