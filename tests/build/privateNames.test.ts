// The package shortens these names wherever they are members, so each must be ours alone.
import { expect, test } from 'vitest';
import { shortNames } from '../../scripts/privateNames.js';
import { declared, foreign, published, spelt, taken } from './memberNames.js';

const longNames = Object.keys(shortNames);
const among = (names, taken) => names.filter((name) => taken.has(name));

test('each is in use, and its short name is free', () => {
  expect(among(longNames, declared)).toEqual(longNames);
  expect(among(Object.values(shortNames), taken)).toEqual([]);
  expect(new Set(Object.values(shortNames)).size).toBe(longNames.length);
});

test('none is used as a member of the DOM, React or howler, or as a key of a dictionary', () => {
  const known = ['preventScroll', 'className', 'ending', 'display', 'sprite'];
  expect(among(known, foreign)).toEqual(known);
  expect(among(longNames, foreign)).toEqual([]);
});

test('none is also written as a string or a placeholder, which would keep its long spelling', () => {
  expect(among(['playAgain', 'seconds'], spelt)).toHaveLength(2);
  expect(among(longNames, spelt)).toEqual([]);
});

test('none is public or stored: in the code of the manual, or in a fixture', () => {
  expect(among(['durationMs', 'entries'], published)).toHaveLength(2);
  expect(among(longNames, published)).toEqual([]);
});
