import type { ReadProp } from '../engine/reader.js';
import { MAX_SEED_LENGTH } from '../engine/rules.js';
import { custom, flag, isObject, stringOrNumber } from '../engine/specs.js';

const seed = custom(`a number, or a string of up to ${MAX_SEED_LENGTH} characters`, (value) => {
  const text = stringOrNumber.parse(value);
  return text !== undefined && text.length <= MAX_SEED_LENGTH ? text : undefined;
});

const daily = custom('true, false or { timeZone, attempts }', (value) =>
  isObject(value) ? value : flag.parse(value) && {},
);

export function readDaily(read: ReadProp): object | null {
  return read('daily', daily, null) || null;
}

/** An empty string is what a CMS gives for a field left blank. */
export function readSeed(read: ReadProp): string | null {
  return read('seed', seed, null) || null;
}
