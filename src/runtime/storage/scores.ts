import type { ReportProblem } from '../problems.js';
import { isCount, isObject } from '../../engine/specs.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/rules.js';
import {
  openRecord,
  readRecord,
  textOf,
  type Parse,
  type StorageLocation,
  type StoredRecord,
} from './records.js';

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

export interface ScorePage {
  /** Oldest first, which settles ties and says which seeds are the latest. */
  entries: ScoreEntry[];
  /** What this write took out on purpose, so that other tabs do not put it back. */
  removed?: string[];
}

/** All of one game's scores. They fill one record, and only then go on in another. */
export interface Scores {
  /** Those that exist, and then the next. */
  pages(): StoredRecord<ScorePage>[];
  read(): ScoreEntry[];
}

export const TABLE_SIZE = 10;
/** More than a browser's quota has room for. */
const MAX_PAGES = 10;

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

const parsePage: Parse<ScorePage> = ({ entries }, damaged) => {
  const stored: unknown[] = Array.isArray(entries) ? entries : [null];
  const good = [...byId(stored.filter(isEntry)).values()];
  if (good.length < stored.length) damaged();
  return { entries: good };
};

export function byId(entries: ScoreEntry[]): Map<string, ScoreEntry> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export function openScores(
  location: StorageLocation,
  game: string,
  reportProblem: ReportProblem,
): Scores {
  function pages(number = 1): StoredRecord<ScorePage>[] {
    const name = number > 1 ? `scores-${number}:${game}` : `scores:${game}`;
    const page = openRecord(location, name, parsePage, reportProblem);
    return textOf(page) === null || number === MAX_PAGES ? [page] : [page, ...pages(number + 1)];
  }
  return {
    pages,
    read: () => [...byId(pages().flatMap((page) => readRecord(page).value.entries)).values()],
  };
}

/** Best first; of equal scores, the earlier first. */
export function rankScores(entries: ScoreEntry[], table: Table): ScoreEntry[] {
  return entries
    .filter(
      (entry) =>
        entry.difficulty === (table.difficulty ?? entry.difficulty) &&
        entry.seed === table.seed &&
        entry.variant === table.variant,
    )
    .sort((a, b) => b.score - a.score);
}
