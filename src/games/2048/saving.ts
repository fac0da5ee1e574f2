import type { Saving } from '../../engine/game.js';
import { isCount, isObject } from '../../engine/props/specs.js';
import { isLocked, isTile, type Cells } from './board.js';
import type { Position, Puzzle, Types } from './types.js';

const SAVED_PHASES: unknown[] = ['racing', 'deciding', 'continuing'];

export const saving: Saving<Types> = {
  pack: ({ cells, score, history, moves, undos, hints, phase }) => ({
    cells,
    score,
    history,
    moves,
    undos,
    hints,
    phase,
  }),

  unpack(packed, { difficulty, size, target }) {
    const isBoard = (cells: unknown): cells is Cells =>
      Array.isArray(cells) &&
      cells.length === size * size &&
      cells.some(Boolean) &&
      cells.every((cell) => cell === 0 || isTile(cell)) &&
      !isLocked(cells as Cells);
    const isPosition = (position: unknown): position is Position =>
      isObject(position) &&
      isBoard(position.cells) &&
      isCount(position.score) &&
      Number.isInteger(position.random);

    const isWhole =
      isObject(packed) &&
      isBoard(packed.cells) &&
      [packed.score, packed.moves, packed.undos, packed.hints].every(isCount) &&
      SAVED_PHASES.includes(packed.phase) &&
      Array.isArray(packed.history) &&
      packed.history.length <= (packed.moves as number) &&
      packed.history.every(isPosition);
    if (!isWhole) return null;
    return { ...(packed as unknown as Puzzle), difficulty, target, hint: null, locked: false };
  },
};
