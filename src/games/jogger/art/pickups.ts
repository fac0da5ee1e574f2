import type { Pen } from '../../../runtime/drawing/canvas.js';
import { shade } from '../../../runtime/drawing/colour.js';
import { box, line, oval, shape } from '../../../runtime/drawing/shapes.js';
import type { Pickup } from '../types.js';
import { ALERT, AMBER, GLASS, INK, WHITE, type Palette } from './palette.js';

function outlined(pen: Pen, colour: string, path: string): void {
  line(pen, INK, 2, path);
  shape(pen, colour, path);
}

/** Each is drawn about its centre, in a circle of radius 12. */
export const paintPickup: Record<Pickup['kind'], (pen: Pen, palette: Palette) => void> = {
  water(pen, { car }) {
    outlined(pen, GLASS, 'M-2-9h4v2l2.5 3v13h-9V-4L-2-7z');
    box(pen, car, -4.5, -1, 9, 5);
    box(pen, car, -2.5, -10, 5, 3, 1);
  },
  banana(pen, { bus }) {
    outlined(pen, bus, 'M3-9h3C12 3 2 12-9 6l0-2C0 4 5 0 3-9');
    line(pen, shade(bus, -0.25), 1, 'M6-3Q4 7-5 6');
  },
  medal(pen, { bus }) {
    outlined(pen, ALERT, 'M-6-9h4l2 4 2-4h4L0 2z');
    oval(pen, INK, 0, 3.5, 7);
    oval(pen, bus, 0, 3.5, 6);
    shape(pen, shade(bus, -0.45), 'M0-1 2.6 7-4 2h8l-6.6 5');
  },
  shoes(pen) {
    outlined(pen, AMBER, 'M-8-6q3 3 7-1l3 5q8 1 8 7H-8z');
    outlined(pen, WHITE, 'M-8 4h18v2H-8z');
    line(pen, WHITE, 1.3, 'M-1-3l-2 3m5-1-2 3');
  },
  shield(pen, { bonus }) {
    outlined(pen, bonus, 'M0-9q4 3 8 2Q9 6 0 10-9 6-8-7q4 1 8-2');
    shape(pen, shade(bonus, 0.65), 'M0-6.5V7Q-6 4-6-4.5z');
  },
};
