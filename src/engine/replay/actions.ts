import type { ActionSpecs } from '../actions.js';
import { NUMBER_OFFSET, RECENT_ACTIONS, SHORTEST_NUMBER_BITS, type Code } from './format.js';
import { refuse } from './refusal.js';

/** How far a replay's actions have been read. It is plain data, so a copy can be gone back to. */
export interface Cursor {
  bit: number;
  /** The step of the action last read. */
  step: number;
  /** The latest first. */
  recent: Code[];
}

/** Gives the action at a cursor and moves that on, or gives nothing at the end. It throws a `Refusal`. */
export type ReadAction = (cursor: Cursor) => { type: string } | undefined;

/** A longer number would not be exact. */
const MAX_NUMBER_BITS = 53;

export const openingCursor = (): Cursor => ({ bit: 0, step: 0, recent: [] });

/** It holds one action at a time, so it spends nothing on what a text only claims. */
export function actionReader(bytes: string, specs: ActionSpecs, hasClock: boolean): ReadAction {
  const bitCount = bytes.length * 8;
  const types = Object.entries(specs).map(([type, fields]) => ({
    type,
    fields: Object.entries(fields),
  }));

  function readBit(cursor: Cursor): number {
    if (cursor.bit >= bitCount)
      refuse('malformed', 'This replay stops in the middle of an action.');
    return (bytes.charCodeAt(cursor.bit >> 3) >> (7 - (cursor.bit++ % 8))) & 1;
  }

  function readNumber(cursor: Cursor): number {
    let digits = SHORTEST_NUMBER_BITS;
    while (!readBit(cursor)) {
      if (++digits > MAX_NUMBER_BITS) refuse('malformed', 'This replay has too large a number.');
    }
    let number = 1;
    while (--digits > 0) number = number * 2 + readBit(cursor);
    return number - NUMBER_OFFSET;
  }

  /** The last byte is filled with zeros, and every number has a one in it. */
  function isAtEnd({ bit }: Cursor): boolean {
    const left = bitCount - bit;
    return left < 8 && (bytes.charCodeAt(bytes.length - 1) & ((1 << left) - 1)) === 0;
  }

  function readCode(cursor: Cursor): Code {
    const kind = readNumber(cursor);
    const place = Math.floor(kind / 2);
    if (kind % 2 === 0) {
      return cursor.recent[place] ?? refuse('malformed', 'This replay repeats what it never did.');
    }
    const like = cursor.recent.find((other) => other[0] === place);
    const values = types[place]?.fields.map((_, index) => {
      const change = readNumber(cursor);
      return (like?.[index + 1] ?? 0) + (change % 2 ? -(change + 1) / 2 : change / 2);
    });
    return [place, ...(values ?? [])];
  }

  return (cursor) => {
    if (isAtEnd(cursor)) return undefined;
    cursor.step += hasClock ? readNumber(cursor) : Number(cursor.bit > 0);
    const code = readCode(cursor);
    if (cursor.recent.unshift(code) > RECENT_ACTIONS) cursor.recent.pop();

    const { type, fields } =
      types[code[0] as number] ??
      refuse('illegal', `The action at step ${cursor.step} is not one that the game has.`);
    const action: { type: string } & Record<string, unknown> = { type };
    fields.forEach(([name, { count, at, allowed }], index) => {
      const place = code[index + 1] as number;
      if (place < 0 || place >= count) {
        refuse('illegal', `At step ${cursor.step}, ${type}.${name} must be ${allowed}.`);
      }
      action[name] = at(place);
    });
    return action;
  };
}
