import { onDemand } from '../../runtime/drawing/onDemand.js';
import type { View } from '../../runtime/drawing/view.js';
import { boardSprite, FIELD, gridOf, tileSprite } from './art.js';
import { sizeOf, type Cells } from './board.js';
import { STARTING_TILES } from './tuning.js';
import type { Puzzle, Types } from './types.js';

/**
 * Two tiles make a dull title screen, so it shows the chain of tiles that leads to the target,
 * between a row for the game's name and one for Play.
 */
function showcase({ cells, target }: Puzzle): Cells {
  const size = sizeOf(cells);
  return cells.map((_, cell) => {
    const row = Math.floor(cell / size);
    const place = row % 2 ? cell - size : row * size - 1 - (cell % size);
    const value = target / 2 ** place;
    return value < 2 || row % (size - 1) === 0 ? 0 : value;
  });
}

const decorationsForView = /* @__PURE__ */ onDemand(() => import('./view/decorations.js'));

export function createView(): View<Types> {
  const loadDecorations = decorationsForView();

  return {
    onEvent: (event, state, frame) => loadDecorations(state)?.onEvent(event, state, frame),

    draw(state, frame) {
      const decorations = loadDecorations(state, frame.isTitle);
      const isBlank = frame.isTitle && state.cells.filter(Boolean).length <= STARTING_TILES;
      const cells = isBlank ? showcase(state) : state.cells;
      const size = sizeOf(cells);
      const { tile, centreOf } = gridOf(size);

      frame.pen.clearRect(0, 0, FIELD, FIELD);
      decorations?.effects.applyShake?.(frame);
      frame.stamp(boardSprite(frame, size), 0, 0);
      const isMoving = decorations?.drawMoving(cells, frame);
      if (!isMoving) {
        cells.forEach((value, cell) => {
          const { x, y } = centreOf(cell);
          if (value) frame.stamp(tileSprite(frame, value, tile), x - tile / 2, y - tile / 2);
        });
      }
      if (state.hint) decorations?.drawHint(frame, state.hint);
      return decorations?.effects.draw(frame) || isMoving;
    },
  };
}
