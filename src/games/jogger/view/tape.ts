import { easeOut } from '../../../runtime/drawing/easing.js';
import { box, oval, placed } from '../../../runtime/drawing/shapes.js';
import { along } from '../art/city.js';
import { INK, WHITE } from '../art/palette.js';
import { KERB } from '../art/plots.js';
import { stride } from '../jogger.js';
import { lengthOf } from '../runs.js';
import type { Jog } from '../types.js';
import type { Scene } from './sprites.js';

/** In px. */
const TAPE_IN_SIGHT = 170;
/** In steps. */
const TAPE_SNAP = 20;

/** The tape stands where the run will end if the jogger keeps to the present course. */
export function drawTape({ city, jogger, covered, level, phase, clock }: Jog, frame: Scene): void {
  const { pen, palette } = frame;
  const left = lengthOf(level) - covered;
  if (left > TAPE_IN_SIGHT) return;
  const finish = { ...jogger };
  if (stride(city, finish, left) < left) return;
  const open = phase === 'resting' ? easeOut(Math.min(1, clock / TAPE_SNAP)) * 1.2 : 0;
  along(pen, finish, () => {
    for (const side of [-1, 1]) {
      const half = (): void => {
        const square = KERB / 4;
        box(pen, WHITE, -square - 1, 0, square * 2 + 2, KERB);
        for (let row = 0; row < 4; row++) {
          const column = (row + Math.max(side, 0)) % 2;
          box(pen, INK, -column * square, row * square, square, square);
        }
        oval(pen, INK, 0, -2, 6.5);
        oval(pen, palette.bonus, 0, -2, 5);
      };
      placed(pen, 0, -side * KERB, half, -side * open, 1, side);
    }
  });
}
