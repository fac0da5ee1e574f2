import type { OptionSpecs } from '../../engine/options.js';
import { custom, integer, toNumber, type OptionSpec, type Spec } from '../../engine/specs.js';
import { isTile, sizeOf, type Cells } from './board.js';
import { SIZES, TARGETS } from './tuning.js';
import type { Types } from './types.js';

/** Beyond this a score could no longer be counted exactly. */
const LARGEST_EXPONENT = 40;

/** A board holds at most one tile of each value from 4 up, and so can merge them into this. */
function largestTile(size: number): number {
  return Number(1n << BigInt(Math.min(size * size + 1, LARGEST_EXPONENT)));
}

function targetFor(size: number): Spec<number> {
  return custom(`a power of two from ${TARGETS.min} to ${largestTile(size)}`, (value) => {
    const target = toNumber(value);
    const isAllowed = isTile(target) && target >= TARGETS.min && target <= largestTile(size);
    return isAllowed ? target : undefined;
  });
}

const board: Spec<Cells> = custom(
  `a square of ${SIZES.min} to ${SIZES.max} rows, each cell 0 or a power of two from 2`,
  (rows) => {
    if (!Array.isArray(rows) || rows.length < SIZES.min || rows.length > SIZES.max) return;
    const cells = rows.flat().map(toNumber);
    const isSquare =
      cells.length === rows.length * rows.length &&
      rows.every((row) => Array.isArray(row) && row.length === rows.length);
    const isCell = (cell: number): boolean =>
      cell === 0 || (isTile(cell) && cell <= largestTile(SIZES.max));
    return isSquare && cells.every(isCell) ? cells : undefined;
  },
);

/** A set position decides the size, whatever the prop says. */
function sizeFor(initialBoard: Cells | null): OptionSpec<number> {
  if (!initialBoard) return integer(SIZES.min, SIZES.max).default(SIZES.standard);
  return custom('anything', () => sizeOf(initialBoard)).default(sizeOf(initialBoard));
}

export const options: OptionSpecs<Types['options']> = {
  initialBoard: board.default(null),
  size: ({ initialBoard }) => sizeFor(initialBoard),
  target: ({ size }) =>
    targetFor(size).default(size === SIZES.min ? TARGETS.smallBoard : TARGETS.standard),
};
