import { isCount, isObject } from '../../engine/specs.js';
import type { ReportProblem } from '../problems.js';
import { editRecord } from './edits.js';
import { openRecord, readRecord, type Parse, type StorageLocation } from './records.js';
import type { Table } from './scores.js';
import { staleSeeds } from './trimming.js';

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
      typeof random === 'number' &&
      Number.isInteger(random) &&
      isCount(durationMs);
    if (isWhole && unpack(state)) return { id, seed, random, durationMs, state };
    damaged();
    return null;
  };
}

interface SeededSlot {
  name: string;
  seed: string;
}

/** What all of one game's slots share. Losing it loses no board and no score. */
export interface Ledger {
  hasEnded(id: string): boolean;
  markEnded(id: string): void;
  /**
   * Makes a slot the latest, and empties those of old seeds. One that was filled without being
   * listed is from a release that promised to keep it, and stays unlisted.
   */
  markPlayed(played: SeededSlot, wasEmpty: boolean): void;
}

/** A tab that sleeps through more runs than this takes its own to be unfinished. */
const ENDED_KEPT = 100;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function openLedger(
  location: StorageLocation,
  game: string,
  reportProblem: ReportProblem,
): Ledger {
  const isSlot = (listed: unknown): listed is SeededSlot =>
    isObject(listed) && typeof listed.name === 'string' && listed.name.startsWith('save:');
  const record = openRecord(
    location,
    `runs:${game}`,
    ({ ended, seeded }) => ({ ended: listOf(ended), seeded: listOf(seeded).filter(isSlot) }),
    reportProblem,
  );
  const empty = (name: string): void =>
    editRecord<object | null>(
      openRecord(location, name, (fields) => (fields.version ? fields : null), reportProblem),
      () => null,
    );
  return {
    hasEnded: (id) => readRecord(record).value.ended.includes(id),
    markEnded: (id) =>
      editRecord(record, (runs) => ({ ...runs, ended: [...runs.ended, id].slice(-ENDED_KEPT) })),
    markPlayed: (played, wasEmpty) =>
      editRecord(
        record,
        (runs) => {
          const others = runs.seeded.filter(({ name }) => name !== played.name);
          if (!wasEmpty && others.length === runs.seeded.length) return runs;
          const seeded = [...others, played];
          const stale = staleSeeds(seeded);
          for (const { name, seed } of seeded) if (stale.includes(seed)) empty(name);
          return { ...runs, seeded: seeded.filter(({ seed }) => !stale.includes(seed)) };
        },
        played.name,
      ),
  };
}
