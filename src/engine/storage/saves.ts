import type { ReportProblem } from '../problems.js';
import { isCount } from '../props/specs.js';
import { StoredRecord, type Place } from './records.js';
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
  place: Place,
  game: string,
  { difficulty, variant, seed }: Table,
  unpack: (packed: unknown) => unknown,
  report: ReportProblem,
): SaveRecord {
  return new StoredRecord(
    place,
    // The seed is escaped so that no seed can name another slot's set-aside copy.
    `save:${game}:${difficulty}:${variant}:${(seed ?? '').replace(/[%:]/g, encodeURIComponent)}`,
    (fields, damaged) => {
      const state = unpack(fields.state);
      const isWhole =
        state &&
        typeof fields.id === 'string' &&
        typeof fields.seed === 'string' &&
        Number.isInteger(fields.random) &&
        isCount(fields.durationMs);
      if (isWhole) return { ...(fields as unknown as Save), state };
      damaged();
      return null;
    },
    report,
  );
}
