import { times, type Direction } from '../../engine/math.js';

/** Row by row from the top left; 0 is an empty cell. */
export type Cells = number[];

/** Where one tile went, by cell index. */
export interface Slide {
  from: number;
  to: number;
  value: number;
}

export interface Move {
  cells: Cells;
  slides: Slide[];
  /** The cells that hold a tile made by this move. */
  merged: number[];
  gain: number;
  moved: boolean;
}

export function sizeOf(cells: Cells): number {
  return Math.sqrt(cells.length);
}

/** The board's lines as cell indices, each starting at the wall moved toward. */
export function linesToward(direction: Direction, size: number): number[][] {
  return times(size, (line) =>
    times(size, (step) => {
      const along = direction === 'left' || direction === 'up' ? step : size - 1 - step;
      return direction === 'left' || direction === 'right'
        ? line * size + along
        : along * size + line;
    }),
  );
}

export function slide(before: Cells, direction: Direction): Move {
  const cells = before.map(() => 0);
  const move: Move = { cells, slides: [], merged: [], gain: 0, moved: false };

  for (const line of linesToward(direction, sizeOf(before))) {
    const free = [...line];
    /** The cell of the last tile placed, while it can still take a merge. */
    let open: number | undefined;
    for (const from of line) {
      const value = before[from];
      if (!value) continue;
      const merges = open !== undefined && cells[open] === value;
      const to = (merges ? open : free.shift()) as number;
      cells[to] = merges ? value * 2 : value;
      open = merges ? undefined : to;
      if (merges) {
        move.merged.push(to);
        move.gain += value * 2;
      }
      move.slides.push({ from, to, value });
      move.moved ||= from !== to;
    }
  }
  return move;
}

export function rowsOf(cells: Cells): number[][] {
  const size = sizeOf(cells);
  return times(size, (row) => cells.slice(row * size, (row + 1) * size));
}

export function emptyCells(cells: Cells): number[] {
  return cells.flatMap((value, cell) => (value ? [] : [cell]));
}

export function isLocked(cells: Cells): boolean {
  return !cells.includes(0) && !slide(cells, 'left').moved && !slide(cells, 'up').moved;
}

export function isTile(value: unknown): value is number {
  return typeof value === 'number' && value >= 2 && /^10+$/.test(value.toString(2));
}
