import { ANGLES, line, oval, placed } from '../../../runtime/drawing/shapes.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import type { Direction } from '../../../engine/math.js';
import { FIELD } from '../art.js';
import type { Types } from '../types.js';

export function drawHint(frame: Frame<Types>, direction: Direction): void {
  const { pen } = frame;
  const reach = FIELD / 2 - 27;
  const drawArrow = (): void => {
    oval(pen, '#ffffff', reach, 0, 25);
    oval(pen, '#211d3b', reach, 0, 22);
    line(pen, '#ffffff', 4.5, `M${reach - 11} 0h22m-9-9 9 9-9 9`);
  };
  placed(pen, FIELD / 2, FIELD / 2, drawArrow, ANGLES[direction]);
}
