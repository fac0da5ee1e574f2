import { integerIn, toNumber, type ReadProp, type Spec } from '../../engine/props/specs.js';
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
  return {
    allowed: `a power of two from ${TARGETS.min} to ${largestTile(size)}`,
    parse(value) {
      const target = toNumber(value);
      const isAllowed = isTile(target) && target >= TARGETS.min && target <= largestTile(size);
      return isAllowed ? target : undefined;
    },
  };
}

const board: Spec<Cells> = {
  allowed: `a square of ${SIZES.min} to ${SIZES.max} rows, each cell 0 or a power of two from 2`,
  parse(rows) {
    if (!Array.isArray(rows) || rows.length < SIZES.min || rows.length > SIZES.max) return;
    const cells = rows.flat().map(toNumber);
    const isSquare =
      cells.length === rows.length * rows.length &&
      rows.every((row) => Array.isArray(row) && row.length === rows.length);
    const isCell = (cell: number): boolean =>
      cell === 0 || (isTile(cell) && cell <= largestTile(SIZES.max));
    return isSquare && cells.every(isCell) ? cells : undefined;
  },
};

export function readOptions(read: ReadProp): Types['options'] {
  const initialBoard = read('initialBoard', board, null);
  const size = initialBoard
    ? sizeOf(initialBoard)
    : read('size', integerIn(SIZES.min, SIZES.max), SIZES.standard);
  const usualTarget = size === SIZES.min ? TARGETS.smallBoard : TARGETS.standard;
  return { size, initialBoard, target: read('target', targetFor(size), usualTarget) };
}
