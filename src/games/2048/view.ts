import { onDemand } from '../../runtime/drawing/onDemand.js';
import { easeOut } from '../../runtime/drawing/shapes.js';
import type { View } from '../../runtime/drawing/view.js';
import { clamp, lerp, VECTORS, type Point } from '../../engine/math.js';
import { FIELD, gridOf, paintBoard, paintTile } from './art.js';
import { sizeOf, type Cells } from './board.js';
import { STARTING_TILES } from './tuning.js';
import type { Puzzle, PuzzleEvent, Types } from './types.js';
import type * as Hinting from './view/hint.js';
import type { Decorations } from './view/decorations.js';

const SLIDE_SECONDS = 0.1;
const POP_SECONDS = 0.16;
const NUDGE_SECONDS = 0.16;
/** Animations begin this far in, so that the very first frame already shows the move. */
const HEAD_START_SECONDS = 0.016;

let hinting: typeof Hinting | undefined;

/** The search and its arrow come together, when a hint is first asked for. */
export const loadHinting = async (): Promise<typeof Hinting> =>
  (hinting = await import('./view/hint.js'));

/** Two tiles make a dull title screen, so it shows the chain of tiles that leads to the target. */
function showcase({ cells, target }: Puzzle): Cells {
  const size = sizeOf(cells);
  return cells.map((_, cell) => {
    const row = Math.floor(cell / size);
    const value = target / 2 ** (row % 2 ? row * size + size - 1 - (cell % size) : cell);
    return value < 2 ? 0 : value;
  });
}

export function createView(): View<Types> {
  const decorations: Decorations = {};
  const loadDecorations = onDemand(() => import('./view/decorations.js'));
  /** The latest event that moves tiles. A new one replaces it at once, so nothing waits. */
  let last: { event: PuzzleEvent; at: number } | undefined;

  return {
    onEvent(event, state, frame) {
      if (event.type === 'moved' || event.type === 'blocked' || event.type === 'undone') {
        last = { event, at: frame.time - HEAD_START_SECONDS };
      }
      loadDecorations()?.decorate(decorations, event, state, frame);
    },

    draw(state, frame) {
      if (!frame.isTitle) loadDecorations();
      const { hint } = state;
      const isBlank = frame.isTitle && state.cells.filter(Boolean).length <= STARTING_TILES;
      const cells = isBlank ? showcase(state) : state.cells;
      const { pen } = frame;
      const size = sizeOf(cells);
      const { tile, centreOf } = gridOf(size);
      const age = last && !frame.reducedMotion ? frame.time - last.at : Infinity;
      const event = last?.event;

      function drawTile(value: number, { x, y }: Point, swell = 1): void {
        const sprite = frame.sprite(`${value} on ${size}`, tile, tile, (spritePen) =>
          paintTile(spritePen, value, tile, frame),
        );
        const side = tile * swell;
        if (swell === 1) frame.stamp(sprite, x - side / 2, y - side / 2);
        else pen.drawImage(sprite, x - side / 2, y - side / 2, side, side);
      }

      function swellOf(cell: number): number {
        const popped = clamp(
          (age - (event?.type === 'moved' ? SLIDE_SECONDS : 0)) / POP_SECONDS,
          0,
          1,
        );
        if (popped === 1) return 1;
        if (event?.type === 'undone') return lerp(0.85, 1, easeOut(popped));
        if (event?.type !== 'moved') return 1;
        if (cell === event.spawned) return easeOut(popped);
        return event.merged.includes(cell) ? 1 + 0.18 * Math.sin(popped * Math.PI) : 1;
      }

      pen.clearRect(0, 0, FIELD, FIELD);
      decorations.effects?.applyShake?.(frame);
      const board = frame.sprite(`board ${size}`, FIELD, FIELD, (p) => paintBoard(p, size, frame));
      frame.stamp(board, 0, 0);

      if (event?.type === 'moved' && age < SLIDE_SECONDS) {
        const travelled = easeOut(age / SLIDE_SECONDS);
        for (const { from, to, value } of event.slides) {
          const [start, end] = [centreOf(from), centreOf(to)];
          drawTile(value, {
            x: lerp(start.x, end.x, travelled),
            y: lerp(start.y, end.y, travelled),
          });
        }
      } else {
        if (event?.type === 'blocked' && age < NUDGE_SECONDS) {
          const push = 5 * Math.sin((age / NUDGE_SECONDS) * Math.PI);
          pen.translate(VECTORS[event.direction].x * push, VECTORS[event.direction].y * push);
        }
        cells.forEach((value, cell) => value && drawTile(value, centreOf(cell), swellOf(cell)));
      }

      if (hint) hinting?.drawHint(frame, hint);
      return decorations.effects?.draw(frame) || age < SLIDE_SECONDS + POP_SECONDS;
    },
  };
}
