import type { ReportProblem } from '../problems.js';
import { editRecord } from './edits.js';
import {
  openRecord,
  readRecord,
  textOf,
  type StorageLocation,
  type StoredRecord,
} from './records.js';

/** Some of a saved run's actions, a character each. A move rewrites one page, however long the run. */
interface Page {
  id: unknown;
  moves: string;
}

export const PAGE_MOVES = 500;

/** The pages beside one slot, by number. Losing them loses no board and no score. */
export type MoveLog = (index: number) => StoredRecord<Page | null>;

export function openMoveLog(
  location: StorageLocation,
  slotName: string,
  reportProblem: ReportProblem,
): MoveLog {
  return (index) =>
    openRecord(
      location,
      `moves-${index + 1}:${slotName}`,
      ({ id, moves }) => (typeof moves === 'string' ? { id, moves } : null),
      reportProblem,
    );
}

/** As many of a run's pages as follow on from the first. */
export function readPages(log: MoveLog, id: string): string[] {
  const pages: string[] = [];
  for (;;) {
    const page = readRecord(log(pages.length)).value;
    if (page?.id !== id) return pages;
    pages.push(page.moves);
  }
}

export function writePage(log: MoveLog, index: number, page: Page | null): void {
  editRecord(log(index), () => page, writePage);
}

/** Removes every page but those of the run that has the slot now. */
export function clearPages(log: MoveLog, keptId?: string): void {
  for (let index = 0; textOf(log(index)); index++) {
    if (!keptId || readRecord(log(index)).value?.id !== keptId) writePage(log, index, null);
  }
}
