// What the writer and the reader of a replay agree on. It is stored data: see docs/replays.md.
import type { EndedBy } from '../ending.js';
import { hashOf } from '../random.js';
import { STEPS_PER_SECOND, type Options } from '../rules.js';

/** A text's first character. */
export const FORMAT = '1';
export const CHECKSUM_LENGTH = 7;

export const MAX_HOURS = 2;
export const MAX_STEPS = MAX_HOURS * 60 * 60 * STEPS_PER_SECOND;
/** In characters. It is room for all those hours with a mouse that never rests. */
export const MAX_LENGTH = 1_000_000;

/** How many actions back one can be, and still be repeated or differed from. */
export const RECENT_ACTIONS = 28;
/** A number is written with this added, which gives 0 to 3 three bits each. */
export const NUMBER_OFFSET = 4;
export const SHORTEST_NUMBER_BITS = 3;

/** What only the runtime knows of a run's end. */
export type Ending = [endedBy: EndedBy, assisted: boolean, durationMs: number];

export type Header = [
  game: string,
  rulesVersion: number,
  seed: string,
  options: Options,
  lastStep: number,
  ...Ending,
];

/** An action as numbers: the place of its type among those declared, and of each field's value. */
export type Code = number[];

export function checksumOf(text: string): string {
  return (hashOf(text) >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
}
