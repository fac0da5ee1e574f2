import { shade } from '../../../runtime/drawing/colour.js';
import { caption } from '../../../runtime/drawing/caption.js';
import { box, line, oval } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import { times } from '../../../engine/math.js';
import { INK, WHITE } from '../art/palette.js';
import { nameOfRun } from '../hud.js';
import { POWER_UPS } from '../pickups.js';
import { lengthOf } from '../runs.js';
import { CITY, POWER_STEPS } from '../tuning.js';
import type { Jog } from '../types.js';
import { drawBadge, type Scene } from './sprites.js';

/** The band above the city, with the run's name, the progress bar and the power-ups. */
export const STRIP_HEIGHT = 36;

const MIDDLE = STRIP_HEIGHT / 2;
const NAME_WIDTH = 116;
const BAR = { left: 136, length: 258 };
const FLAG_SQUARE = 4.5;
const BADGES = { left: 444, gap: 35 };

export function drawStrip({ level, covered, powers }: Jog, frame: Scene): void {
  const { pen, palette, display, isTitle, text } = frame;
  const end = BAR.left + BAR.length;
  const band = frame.sprite(`strip ${isTitle}`, CITY.size, STRIP_HEIGHT, (art) => {
    box(art, shade(palette.road, -0.65), 0, 0, CITY.size, STRIP_HEIGHT);
    if (isTitle) return;
    box(art, shade(palette.road, -0.2), BAR.left - 5, MIDDLE - 5, BAR.length + 10, 10, 5);
    line(art, WHITE, 2, `M${end + 8} 7v22`);
    times(12, (square) => {
      const [column, row] = [Math.floor(square / 3), square % 3];
      const [x, y] = [end + 9 + column * FLAG_SQUARE, 7 + row * FLAG_SQUARE + (column >> 1)];
      box(art, square % 2 ? INK : WHITE, x, y, FLAG_SQUARE, FLAG_SQUARE);
    });
  });
  frame.stamp(band, 0, 0);
  if (isTitle) return;
  const label = { x: 7 + NAME_WIDTH / 2, y: MIDDLE + 1 };
  stampCentred(frame, `run ${level}`, label, [NAME_WIDTH + 8, STRIP_HEIGHT], (art) => {
    const name = nameOfRun(level, display.units, text);
    caption({ ...frame, pen: art }, name, { x: 0, y: 0 }, 16, WHITE, NAME_WIDTH);
  });

  const done = (BAR.length * covered) / lengthOf(level);
  box(pen, palette.player, BAR.left - 5, MIDDLE - 5, done + 10, 10, 5);
  stampCentred(frame, 'marker', { x: BAR.left + done, y: MIDDLE }, [18], (art) => {
    oval(art, WHITE, 0, 0, 8);
    oval(art, palette.player, 0, 0, 5);
  });

  POWER_UPS.forEach((power, index) => {
    const at = { x: BADGES.left + index * BADGES.gap, y: MIDDLE };
    pen.globalAlpha = powers[power] ? 1 : 0.2;
    drawBadge(frame, power, at, powers[power] / POWER_STEPS[power]);
  });
  pen.globalAlpha = 1;
}
