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

/** The pages beside one slot, each by the count of moves before it. Losing them loses no board. */
export type MoveLog = (start: number) => StoredRecord<Page | null>;

export function openMoveLog(
  owner: { readonly storageLocation: StorageLocation },
  slotName: string,
  reportProblem: ReportProblem,
): MoveLog {
  return (start) =>
    openRecord(
      owner.storageLocation,
      `moves-${start}:${slotName}`,
      ({ id, moves }): Page | null => ({ id, moves: `${moves}` }),
      reportProblem,
    );
}

/** As many of a run's moves as follow on from its first. */
export function readMoves(log: MoveLog, id: string, start = 0): string {
  const page = readRecord(log(start)).value;
  return page?.id === id ? page.moves + readMoves(log, id, start + PAGE_MOVES) : '';
}

export function writePage(log: MoveLog, start: number, page: Page | null): void {
  editRecord(log(start), () => page, writePage);
}

/** Removes every page but those of the run that has the slot now. */
export function clearPages(log: MoveLog, keptId = ''): void {
  for (let start = 0; textOf(log(start)); start += PAGE_MOVES) {
    if (readRecord(log(start)).value?.id !== keptId) writePage(log, start, null);
  }
}
