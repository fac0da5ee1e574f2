import { isCount } from '../../engine/specs.js';
import type { Parse } from './records.js';
import type { Table } from './scores.js';

/** A run kept for later. */
export interface Save {
  id: string;
  seed: string;
  /** The state of the run's random stream. */
  random: number;
  durationMs: number;
  /** As the game packed it. */
  state: unknown;
}

/** The name of a table's slot. */
export function slotName(game: string, { difficulty, variant, seed }: Table): string {
  // The seed is escaped so that no seed can name another slot's set-aside copy.
  return `save:${game}:${difficulty}:${variant}:${(seed ?? '').replace(/[%:]/g, encodeURIComponent)}`;
}

/** `unpack` returns `null` for a state that it cannot read. */
export function parseSave(unpack: (packed: unknown) => unknown): Parse<Save | null> {
  return ({ id, seed, random, durationMs, state }, damaged) => {
    const isWhole =
      typeof id === 'string' &&
      typeof seed === 'string' &&
      Number.isInteger(random) &&
      isCount(durationMs);
    if (isWhole && unpack(state)) return { id, seed, random: random as number, durationMs, state };
    damaged();
    return null;
  };
}
