import { ignoreProblem } from '../problems.js';
import { editRecord } from './edits.js';
import { openRecord, readRecord, type StorageLocation } from './records.js';

/** The lessons of one game that the player no longer needs. Losing them only shows them again. */
export interface Learnt {
  has(lesson: string): boolean;
  add(lessons: string[]): void;
}

export function openLearnt(location: StorageLocation, game: string): Learnt {
  const record = openRecord(
    location,
    `learnt:${game}`,
    ({ lessons }) => ({ lessons: Array.isArray(lessons) ? (lessons as unknown[]) : [] }),
    ignoreProblem,
  );
  return {
    has: (lesson) => readRecord(record).value.lessons.includes(lesson),
    add: (added) =>
      editRecord(record, ({ lessons }) => ({ lessons: [...new Set([...lessons, ...added])] })),
  };
}
