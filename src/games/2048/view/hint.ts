import { line, oval, placed } from '../../../runtime/drawing/shapes.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { VECTORS, type Direction } from '../../../engine/math.js';
import { FIELD } from '../art.js';
import type { Types } from '../types.js';

export { bestMove } from '../search.js';

export function drawHint(frame: Frame<Types>, direction: Direction): void {
  const { pen } = frame;
  const { x, y } = VECTORS[direction];
  const reach = FIELD / 2 - 27;
  const drawArrow = (): void => {
    oval(pen, '#ffffff', 0, 0, 25);
    oval(pen, '#211d3b', 0, 0, 22);
    line(pen, '#ffffff', 4.5, 'M-11 0H11M2-9l9 9-9 9');
  };
  placed(pen, FIELD / 2 + x * reach, FIELD / 2 + y * reach, drawArrow, Math.atan2(y, x));
}
