import { Effects } from '../../../runtime/drawing/effects.js';
import { addBurst, addShake } from '../../../runtime/drawing/motion.js';
import type { Decorations } from '../../../runtime/drawing/onDemand.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { FIELD, gridOf, tileColour } from '../art.js';
import { sizeOf, type Cells } from '../board.js';
import type { Moved, Puzzle, PuzzleEvent, Types } from '../types.js';
import { newBestCell, noteTiles } from './bestTile.js';
import { cheer } from './cheer.js';
import { drawHint } from './hint.js';
import { drawMove } from './moves.js';

interface PuzzleDecorations extends Decorations<Types> {
  /** Draws the tiles if they are moving, and returns whether they are. */
  drawMoving(cells: Cells, frame: Frame<Types>): boolean;
  drawHint: typeof drawHint;
}

const SPARKLING_TILE = 64;
/** Animations begin this far in, so that the very first frame already shows the move. */
const HEAD_START_SECONDS = 0.016;

function celebrate(effects: Effects, move: Moved, state: Puzzle, frame: Frame<Types>): void {
  const { tile, centreOf } = gridOf(sizeOf(state.cells));
  const best = newBestCell(move, state);
  for (const cell of move.merged) {
    const value = state.cells[cell] ?? 0;
    if (value < SPARKLING_TILE) continue;
    const { x, y } = centreOf(cell);
    const colours = [tileColour(value, frame.palette), '#ffffff'];
    const count = Math.log2(value) * 2;
    addBurst(effects, frame, { x, y }, { colours, count, reach: tile * 1.1, size: tile / 9 });
    if (cell === best) cheer(effects, frame, value, { x, y });
    else effects.float(frame, { x, y: y - tile / 3 }, `+${frame.text(value)}`, 10 + tile / 9);
  }
}

function decorate(effects: Effects, event: PuzzleEvent, state: Puzzle, frame: Frame<Types>): void {
  if (event.type === 'moved') celebrate(effects, event, state, frame);
  if (event.type === 'locked') addShake(effects, frame, 4);
  if (event.type === 'win') {
    const burst = { colours: Object.values(frame.palette), count: 80, reach: 260, size: 12 };
    addBurst(effects, frame, { x: FIELD / 2, y: FIELD / 2 }, { ...burst, seconds: 0.9, fall: 90 });
  }
}

export function createDecorations(opening: Puzzle): PuzzleDecorations {
  const effects = new Effects();
  /** The latest event that moves tiles. A new one replaces it at once, so nothing waits. */
  let last: { event: PuzzleEvent; at: number } | undefined;
  noteTiles(opening, opening.cells);

  return {
    effects,
    drawHint,
    onEvent(event, state, frame) {
      if (event.type === 'moved' || event.type === 'blocked' || event.type === 'undone') {
        last = { event, at: frame.time - HEAD_START_SECONDS };
      }
      decorate(effects, event, state, frame);
    },
    drawMoving(cells, frame) {
      if (!last || frame.reducedMotion) return false;
      return drawMove(cells, frame, last.event, frame.time - last.at);
    },
  };
}
