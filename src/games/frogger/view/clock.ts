import { shade } from '../../../runtime/drawing/colour.js';
import { stampCaption } from '../../../runtime/drawing/caption.js';
import { box } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { STEPS_PER_SECOND } from '../../../engine/rules.js';
import { CLOCK_TOP, FIELD, WHITE } from '../art/picture.js';
import { TICKING_SECONDS } from '../tuning.js';
import type { Crossing, Types } from '../types.js';

const CLOCK_BAR = { left: 78, width: FIELD.width - 126 };

export function drawClock(frame: Frame<Types>, { frog, timeLimit }: Crossing): void {
  const { pen, palette } = frame;
  const { left, width } = CLOCK_BAR;
  const y = (CLOCK_TOP + FIELD.height) / 2;
  const seconds = Math.ceil(frog.clock / STEPS_PER_SECOND);
  const colour = seconds > TICKING_SECONDS ? palette.player : shade(palette.hazard, 0.15);
  stampCentred(frame, 'track', { x: left + width / 2, y }, [width + 4, 14], (art) =>
    box(art, '#00000066', -2 - width / 2, -7, width + 4, 14, 7),
  );
  box(pen, colour, left, y - 5, (width * frog.clock) / timeLimit, 10, 5);

  const write = (message: string, ink: string, x: number, room: number): void =>
    stampCaption(frame, message, { x: x + room / 2, y: y + 1 }, 15, ink, room - 12);
  write(frame.text('time'), WHITE, 0, left);
  write(frame.text(seconds), colour, left + width, FIELD.width - left - width);
}
