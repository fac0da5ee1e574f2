import { easeOut } from '../../../runtime/drawing/easing.js';
import { ANGLES } from '../../../runtime/drawing/shapes.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { lerp, type Point } from '../../../engine/math.js';
import { gridOf, tileSprite } from '../art.js';
import { sizeOf, type Cells } from '../board.js';
import type { PuzzleEvent, Types } from '../types.js';

const SLIDE_SECONDS = 0.1;
const POP_SECONDS = 0.16;

/** `popped` runs from 0 to 1. */
function swellOf(cell: number, event: PuzzleEvent, popped: number): number {
  if (event.type === 'undone') return lerp(0.85, 1, easeOut(popped));
  if (event.type !== 'moved') return 1;
  if (cell === event.spawned) return easeOut(popped);
  return event.merged.includes(cell) ? 1 + 0.18 * Math.sin(popped * Math.PI) : 1;
}

/** Draws the tiles `age` seconds after an event. Once they are at rest it draws none, and returns false. */
export function drawMove(
  cells: Cells,
  frame: Frame<Types>,
  event: PuzzleEvent,
  age: number,
): boolean {
  const { pen } = frame;
  const { tile, centreOf } = gridOf(sizeOf(cells));
  const popped = (age - (event.type === 'moved' ? SLIDE_SECONDS : 0)) / POP_SECONDS;
  if (popped >= 1) return false;

  function drawTile(value: number, { x, y }: Point, swell = 1): void {
    const sprite = tileSprite(frame, value, tile);
    const side = tile * swell;
    if (swell === 1) frame.stamp(sprite, x - side / 2, y - side / 2);
    else pen.drawImage(sprite, x - side / 2, y - side / 2, side, side);
  }

  if (event.type === 'moved' && popped < 0) {
    const travelled = easeOut(age / SLIDE_SECONDS);
    for (const { from, to, value } of event.slides) {
      const [start, end] = [centreOf(from), centreOf(to)];
      drawTile(value, { x: lerp(start.x, end.x, travelled), y: lerp(start.y, end.y, travelled) });
    }
    return true;
  }
  if (event.type === 'blocked') {
    const push = 5 * Math.sin(popped * Math.PI);
    const angle = ANGLES[event.direction];
    pen.translate(Math.cos(angle) * push, Math.sin(angle) * push);
  }
  cells.forEach(
    (value, cell) => value && drawTile(value, centreOf(cell), swellOf(cell, event, popped)),
  );
  return true;
}
