import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade, shade } from '../../../runtime/drawing/colour.js';
import { glow, line, oval } from '../../../runtime/drawing/shapes.js';
import type { Palette } from './palette.js';

export const SIGN_RADIUS = 40;
const PINCER = 'M-4-7l12-5m13-5c-8-4-14 0-13 5 1 4 8 5 13 1';
const OTHER_PINCER = 'M-4 7l12 5m13 5c-8 4-14 0-13-5 1-4 8-5 13-1';

/** Paints the chevrons that mark where a scorpion is about to get out, pointing right. */
export function paintWarning(pen: Pen, { warning }: Palette): void {
  const chevrons = 'M-7-6l5 6-5 6M1-6l5 6-5 6';
  glow(pen, [fade(warning, 0.5), fade(warning, 0)], 0, 0, 20);
  line(pen, shade(warning, -0.75), 5, chevrons);
  line(pen, warning, 2.8, chevrons);
}

/** Paints eyes and pincers in a glow, looking right out of the dark. */
export function paintSwarmSign(pen: Pen, { hazard, sky }: Palette): void {
  const dark = shade(sky, -0.5);
  glow(pen, [fade(hazard, 0.7), fade(hazard, 0.3), fade(hazard, 0)], 0, 0, SIGN_RADIUS);
  line(pen, dark, 6, PINCER + OTHER_PINCER);
  line(pen, shade(hazard, 0.3), 3.2, PINCER + OTHER_PINCER);
  oval(pen, dark, 0, 0, 11, 8);
  for (const side of [-1, 1]) oval(pen, '#ffffff', 5, side * 3.2, 2.2);
}
