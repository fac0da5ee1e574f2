import { createReader, type ReadProp } from '../../engine/reader.js';

/** A page falls back on a default. A server must not: its first complaint is thrown as `fail` likes. */
export function readStrictly<Value>(
  source: object,
  fail: (complaint: string) => never,
  readAll: (read: ReadProp, complaints: string[]) => Value,
): Value {
  const complaints: string[] = [];
  const value = readAll(createReader(source, complaints), complaints);
  const [first] = complaints;
  return first ? fail(first.replace(/ Using the default\.$|, and is ignored/, '')) : value;
}

/** For a mistake in the site's own code. */
export const mistakeIn =
  (place: string) =>
  (complaint: string): never => {
    throw new TypeError(`${place}${complaint}`);
  };

export function unknownMember(given: object, known: string[]): string[] {
  return Object.keys(given)
    .filter((name) => !known.includes(name))
    .map((name) => `${name} is unknown. The members are ${known.join(', ')}.`);
}
