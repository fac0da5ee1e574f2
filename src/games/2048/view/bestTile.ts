import type { Moved, Puzzle } from '../types.js';

const FIRST_CHEERED_TILE = 64;

/** The largest tile that each run has had, undone or not, and the move that made it. */
const records = new WeakMap<Puzzle, { value: number; move?: Moved }>();

/** Counts tiles that are already on the board as made. */
export function noteTiles(state: Puzzle, values: number[], move?: Moved): void {
  const value = Math.max(...values);
  if (value > (records.get(state)?.value ?? 0)) records.set(state, { value, move });
}

/** The cell in which a move made a tile to cheer. The view and the sounds may both ask. */
export function newBestCell(move: Moved, state: Puzzle): number | undefined {
  const before = move.slides.map(({ value }) => value);
  noteTiles(state, before);
  noteTiles(state, state.cells, move);
  const record = records.get(state);
  if (record?.move !== move || record.value < FIRST_CHEERED_TILE) return undefined;
  return state.cells.indexOf(record.value);
}
