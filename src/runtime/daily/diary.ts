import { isDay } from '../../common/calendar.js';
import { MAX_ATTEMPTS } from '../../common/schedule.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/rules.js';
import { isCount, isObject } from '../../engine/specs.js';
import type { Result } from '../callbacks.js';
import type { ReportProblem } from '../problems.js';
import { editRecord } from '../storage/edits.js';
import {
  openRecord,
  type Parse,
  type StorageLocation,
  type StoredRecord,
} from '../storage/records.js';
import { streakOn, withDay, type Stretch } from './streak.js';

/** One attempt, from the moment that it starts. */
export interface Entry {
  id: string;
  /** The rule props, without regard to the difficulty, so that choosing another gives no more tries. */
  rules: string;
  /** It is the result so far until `isOver`. Its seed is the day. */
  result: Result;
  isOver: boolean;
}

/** What one game's daily runs have left. Losing it loses no board and no score. */
export interface Diary {
  /** Oldest first. */
  attempts: Entry[];
  played: Stretch[];
}

/** Yesterday's run may still be going on, and two games on a page may be in different days. */
const DAYS_KEPT = 3;
const ENTRIES_KEPT = 3 * MAX_ATTEMPTS;
const REPLAY_CHARACTERS_KEPT = 20_000;

const isStretch = (stretch: unknown): stretch is Stretch =>
  Array.isArray(stretch) &&
  stretch.length === 2 &&
  stretch.every(isDay) &&
  `${stretch[0]}` <= `${stretch[1]}`;

function isEntry(entry: unknown): entry is Entry {
  if (!isObject(entry) || !isObject(entry.result)) return false;
  const { seed, difficulty, score, level, stats, outcome } = entry.result;
  return (
    [entry.id, entry.rules, outcome].every((text) => typeof text === 'string') &&
    isDay(seed) &&
    DIFFICULTIES.includes(difficulty as Difficulty) &&
    Number.isFinite(score) &&
    isCount(level) &&
    isObject(stats)
  );
}

const parseDiary: Parse<Diary> = ({ attempts, played }, damaged) => {
  function goodOnes<Item>(list: unknown, isGood: (item: unknown) => item is Item): Item[] {
    const stored: unknown[] = Array.isArray(list) ? list : [null];
    if (!stored.every(isGood)) damaged();
    return stored.filter(isGood);
  }
  return { attempts: goodOnes(attempts, isEntry), played: goodOnes(played, isStretch) };
};

export function openDiary(
  location: StorageLocation,
  game: string,
  reportProblem: ReportProblem,
): StoredRecord<Diary> {
  return openRecord(location, `daily:${game}`, parseDiary, reportProblem);
}

/** The record is read often, and a few days' replays could fill it. */
function withLatestReplays(attempts: Entry[]): Entry[] {
  let room = REPLAY_CHARACTERS_KEPT;
  const latestFirst = [...attempts].reverse().map((entry) => {
    const length = entry.result.replay?.length ?? 0;
    if (length > room) return { ...entry, result: { ...entry.result, replay: null } };
    room -= length;
    return entry;
  });
  return latestFirst.reverse();
}

/** Adds an attempt, or brings it up to date. Returns the streak that it is part of. */
export function putEntry(record: StoredRecord<Diary>, entry: Entry): number {
  const day = entry.result.seed;
  let streak = 1;
  editRecord(
    record,
    (diary) => {
      const played = withDay(diary.played, day);
      streak = streakOn(played, day);
      // Another tab may have ended this run.
      if (diary.attempts.some(({ id, isOver }) => id === entry.id && isOver)) return diary;
      const others = diary.attempts.filter(({ id }) => id !== entry.id);
      const all = [...others, { ...entry, result: { ...entry.result, streak } }];
      const days = [...new Set(all.map(({ result }) => result.seed).reverse())].slice(0, DAYS_KEPT);
      const attempts = all.filter(({ result }) => days.includes(result.seed)).slice(-ENTRIES_KEPT);
      return { attempts: withLatestReplays(attempts), played };
    },
    entry.id,
  );
  return streak;
}
