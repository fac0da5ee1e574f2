import type { ReportProblem } from '../problems.js';
import { editRecord } from './edits.js';
import { openRecord, readRecord, type StorageLocation, type StoredRecord } from './records.js';

/** What all of one game's slots share. Losing it loses no board and no score. */
export type Ledger = StoredRecord<{
  /** The ids of runs, oldest first. */
  ended: unknown[];
  /** The slots that have a seed, oldest first. */
  seeded: unknown[];
}>;

/** A tab that sleeps through more runs than this takes its own to be unfinished. */
const ENDED_KEPT = 100;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function openLedger(
  location: StorageLocation,
  game: string,
  reportProblem: ReportProblem,
): Ledger {
  return openRecord(
    location,
    `runs:${game}`,
    ({ ended, seeded }) => ({ ended: listOf(ended), seeded: listOf(seeded) }),
    reportProblem,
  );
}

export function isEnded(ledger: Ledger, id: string): boolean {
  return readRecord(ledger).value.ended.includes(id);
}

export function markEnded(ledger: Ledger, id: string): void {
  editRecord(ledger, (runs) => ({ ...runs, ended: [...runs.ended, id].slice(-ENDED_KEPT) }));
}
