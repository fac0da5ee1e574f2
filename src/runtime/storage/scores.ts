import type { ReportProblem } from '../problems.js';
import { isCount, isObject } from '../../engine/specs.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/rules.js';
import { StoredRecord, type Parse, type StorageLocation } from './records.js';

/** One row of a high-score table. */
export interface ScoreEntry {
  /** Unique to the run. */
  id: string;
  /** Always above 0. */
  score: number;
  /** The level reached. */
  level: number;
  /** At most 12 characters; `''` until the entry is named. */
  name: string;
  /** When it was recorded, as an ISO string. */
  date: string;
  /** The run's difficulty. */
  difficulty: Difficulty;
  /** The rule props that differ from their defaults; `''` under the standard rules. */
  variant: string;
  /** `null` unless the host set a seed. */
  seed: string | null;
  /** True if the run used slow speed or a hint. */
  assisted: boolean;
}

/** Picks a game's tables. A `null` difficulty picks all three. */
export interface Table {
  difficulty: Difficulty | null;
  variant: string;
  seed: string | null;
}

export type ScoreRecord = StoredRecord<ScoreEntry[]>;

export const TABLE_SIZE = 10;
const SEEDS_KEPT = 30;
const NAME_CHARACTERS = 12;
/** In code points: room for twelve of the longest emoji, but not for endless combining marks. */
const NAME_CODE_POINTS = 144;

/** Cuts a name to twelve characters as a reader counts them. */
export function cutName(name: string): string {
  const codePoints = [...name.slice(0, NAME_CODE_POINTS * 2)].slice(0, NAME_CODE_POINTS);
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(codePoints.join('')), (part) => part.segment)
    : codePoints;
  return characters.slice(0, NAME_CHARACTERS).join('');
}

function isEntry(entry: unknown): entry is ScoreEntry {
  return (
    isObject(entry) &&
    [entry.id, entry.name, entry.date, entry.variant].every((text) => typeof text === 'string') &&
    (entry.seed === null || typeof entry.seed === 'string') &&
    Number.isFinite(entry.score) &&
    (entry.score as number) > 0 &&
    isCount(entry.level) &&
    DIFFICULTIES.includes(entry.difficulty as Difficulty) &&
    typeof entry.assisted === 'boolean'
  );
}

/** Entries are stored oldest first, which settles ties and says which seeds are the latest. */
const parseScores: Parse<ScoreEntry[]> = ({ entries }, damaged) => {
  const stored: unknown[] = Array.isArray(entries) ? entries : [null];
  const good = [...new Map(stored.filter(isEntry).map((entry) => [entry.id, entry])).values()];
  if (good.length < stored.length) damaged();
  return good;
};

export function openScores(
  location: StorageLocation,
  game: string,
  reportProblem: ReportProblem,
): ScoreRecord {
  return new StoredRecord(location, `scores:${game}`, parseScores, reportProblem);
}

function isIn(table: Table, entry: ScoreEntry): boolean {
  return (
    entry.difficulty === (table.difficulty ?? entry.difficulty) &&
    entry.variant === table.variant &&
    entry.seed === table.seed
  );
}

/** Best first; of equal scores, the earlier first. */
export function rankScores(entries: ScoreEntry[], table: Table): ScoreEntry[] {
  return entries.filter((entry) => isIn(table, entry)).sort((a, b) => b.score - a.score);
}

/** Adds an entry, in place of any with its id. Returns its rank from 1, or `null` outside the table. */
export function putScore(record: ScoreRecord, entry: ScoreEntry): number | null {
  const before = record.read();
  const others = before.filter(({ id }) => id !== entry.id);
  const all = entry.score > 0 ? [...others, entry] : others;
  const ranked = rankScores(all, entry);
  const dropped = ranked.splice(TABLE_SIZE);
  const rank = ranked.indexOf(entry) + 1 || null;

  if (rank || others.length < before.length) {
    const latestFirst = new Set(all.flatMap(({ seed }) => seed ?? []).reverse());
    const staleSeeds: unknown[] = [...latestFirst].slice(SEEDS_KEPT);
    record.write({
      entries: all.filter((kept) => !dropped.includes(kept) && !staleSeeds.includes(kept.seed)),
    });
  }
  return rank;
}

export function renameScore(record: ScoreRecord, id: string, name: string): void {
  const entries = record.read();
  const entry = entries.find((candidate) => candidate.id === id);
  if (!entry) return;
  entry.name = cutName(name.trim());
  record.write({ entries });
}

export function clearScores(record: ScoreRecord, table: Table): void {
  const entries = record.read();
  const kept = entries.filter((entry) => !isIn(table, entry));
  if (kept.length < entries.length) record.write({ entries: kept });
}
