import type { ReportProblem } from '../problems.js';
import { isCount } from '../../engine/specs.js';
import { StoredRecord, type StorageLocation } from './records.js';
import type { Table } from './scores.js';

/** A run kept for later. */
export interface Save {
  id: string;
  seed: string;
  /** The state of the run's random stream. */
  random: number;
  durationMs: number;
  state: unknown;
}

export type SaveRecord = StoredRecord<Save | null>;

/** Each table has its own slot. `unpack` returns `null` for a state that it cannot read. */
export function openSave(
  location: StorageLocation,
  game: string,
  { difficulty, variant, seed }: Table,
  unpack: (packed: unknown) => unknown,
  reportProblem: ReportProblem,
): SaveRecord {
  return new StoredRecord(
    location,
    // The seed is escaped so that no seed can name another slot's set-aside copy.
    `save:${game}:${difficulty}:${variant}:${(seed ?? '').replace(/[%:]/g, encodeURIComponent)}`,
    (fields, damaged) => {
      const { id, seed, random, durationMs } = fields;
      const state = unpack(fields.state);
      const isWhole =
        typeof id === 'string' &&
        typeof seed === 'string' &&
        typeof random === 'number' &&
        Number.isInteger(random) &&
        isCount(durationMs);
      if (state && isWhole) return { id, seed, random, durationMs, state };
      damaged();
      return null;
    },
    reportProblem,
  );
}
