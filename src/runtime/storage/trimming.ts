import { rankScores, TABLE_SIZE, type ScoreEntry, type ScorePage, type Table } from './scores.js';

/** A daily seed would otherwise add to what is stored for ever. */
const SEEDS_KEPT = 30;

/** Of things listed oldest first, the seeds that are no longer kept. */
export function staleSeeds(listed: { seed: string | null }[]): (string | null)[] {
  const latestFirst = new Set(listed.flatMap(({ seed }) => seed ?? []).reverse());
  return [...latestFirst].slice(SEEDS_KEPT);
}

/** Tells one version of an entry from another: a run that goes on is entered again. */
export const markOf = ({ id, score }: ScoreEntry): string => `${id} ${score}`;

export function without(entries: ScoreEntry[], gone: ScoreEntry[]): ScoreEntry[] {
  const ids = new Set(gone.map(({ id }) => id));
  return entries.filter(({ id }) => !ids.has(id));
}

/** What to store for a change, which says what it removed. */
export function pageAfter(before: ScoreEntry[], entries: ScoreEntry[]): ScorePage {
  const removed = without(before, entries).map(markOf);
  return removed.length > 0 ? { entries, removed } : { entries };
}

/** Drops what no longer fits in `table`, and the tables of old seeds. */
export function trimmed(entries: ScoreEntry[], table: Table): ScoreEntry[] {
  const kept = without(entries, rankScores(entries, table).slice(TABLE_SIZE));
  const stale = staleSeeds(kept);
  return kept.filter(({ seed }) => !stale.includes(seed));
}
