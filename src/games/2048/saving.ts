import { DIRECTIONS } from '../../engine/math.js';
import type { SaveFormat } from '../../engine/rules.js';
import { isCount, isObject } from '../../engine/specs.js';
import { isLocked, isTile, type Cells } from './board.js';
import type { Position, Puzzle, Types } from './types.js';

const SAVED_PHASES: Puzzle['phase'][] = ['racing', 'deciding', 'continuing'];

export const saveFormat: SaveFormat<Types> = {
  logged: [
    ...(['move', 'hint'] as const).flatMap((type) =>
      DIRECTIONS.map((direction) => ({ type, direction })),
    ),
    ...(['undo', 'keepGoing', 'finish'] as const).map((type) => ({ type })),
  ],

  // Asking again for the hint on show is free, and must be so after a reload as in a replay.
  pack: ({ difficulty, target, undo, locked, hint, ...kept }) => (hint ? { ...kept, hint } : kept),

  unpack(packed, { difficulty, size, target, undo }) {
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

    if (!isObject(packed)) return null;
    const { cells, score, history, moves, undos, hints } = packed;
    const phase = SAVED_PHASES.find((saved) => saved === packed.phase);
    const isWhole =
      isBoard(cells) &&
      isCount(score) &&
      isCount(moves) &&
      isCount(undos) &&
      isCount(hints) &&
      Array.isArray(history) &&
      history.length <= moves &&
      history.every(isPosition);
    if (!isWhole || !phase) return null;
    const hint = DIRECTIONS.find((direction) => direction === packed.hint) ?? null;
    return {
      difficulty,
      target,
      undo,
      cells,
      score,
      history,
      moves,
      undos,
      hints,
      hint,
      phase,
      locked: false,
    };
  },
};
