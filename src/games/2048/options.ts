import type { OptionSpecs } from '../../engine/options.js';
import { custom, flag, integer, toNumber, type OptionSpec, type Spec } from '../../engine/specs.js';
import { isTile, sizeOf, type Cells } from './board.js';
import {
  MAX_SIZE,
  MIN_SIZE,
  MIN_TARGET,
  SMALL_BOARD_TARGET,
  STANDARD_SIZE,
  STANDARD_TARGET,
} from './tuning.js';
import type { Types } from './types.js';

/** Beyond this a score could no longer be counted exactly. */
const LARGEST_EXPONENT = 40;

/** A board holds at most one tile of each value from 4 up, and so can merge them into this. */
function largestTile(size: number): number {
  return Number(1n << BigInt(Math.min(size * size + 1, LARGEST_EXPONENT)));
}

function targetFor(size: number): Spec<number> {
  return custom(`a power of two from ${MIN_TARGET} to ${largestTile(size)}`, (value) => {
    const target = toNumber(value);
    const isAllowed = isTile(target) && target >= MIN_TARGET && target <= largestTile(size);
    return isAllowed ? target : undefined;
  });
}

const board: Spec<Cells> = custom(
  `a square of ${MIN_SIZE} to ${MAX_SIZE} rows, each cell 0 or a power of two from 2`,
  (rows) => {
    if (!Array.isArray(rows) || rows.length > MAX_SIZE * MAX_SIZE) return;
    const cells = rows.flat().map(toNumber);
    const size = integer(MIN_SIZE, MAX_SIZE).parse(sizeOf(cells));
    // A replay holds the cells in one list, as this returns them.
    const isSquare =
      size &&
      (!rows.some(Array.isArray) || rows.every((row) => Array.isArray(row) && row.length === size));
    const isCell = (cell: number): boolean =>
      cell === 0 || (isTile(cell) && cell <= largestTile(MAX_SIZE));
    return isSquare && cells.every(isCell) ? cells : undefined;
  },
);

/** A set position decides the size, whatever the prop says. */
function sizeFor(initialBoard: Cells | null): OptionSpec<number> {
  if (!initialBoard) return integer(MIN_SIZE, MAX_SIZE).default(STANDARD_SIZE);
  return custom('anything', () => sizeOf(initialBoard)).default(sizeOf(initialBoard));
}

export const options: OptionSpecs<Types['options']> = {
  initialBoard: board.default(null),
  size: ({ initialBoard }) => sizeFor(initialBoard),
  target: ({ size }) =>
    targetFor(size).default(size === MIN_SIZE ? SMALL_BOARD_TARGET : STANDARD_TARGET),
  undo: ({ difficulty }) => ({ ...flag.default(true), isMoot: difficulty === 'hard' }),
};
