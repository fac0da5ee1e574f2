import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade, shade } from '../../../runtime/drawing/colour.js';
import { glow, line, oval } from '../../../runtime/drawing/shapes.js';
import type { Palette } from './palette.js';

export const SIGN_RADIUS = 30;

/** Paints the chevrons that mark where a scorpion is about to get out, pointing right. */
export function paintWarning(pen: Pen, { warning }: Palette): void {
  const chevrons = 'M-7-6l5 6-5 6M1-6l5 6-5 6';
  glow(pen, [fade(warning, 0.5), fade(warning, 0)], 0, 0, 20);
  line(pen, shade(warning, -0.75), 5, chevrons);
  line(pen, warning, 2.8, chevrons);
}

/** Paints a pair of eyes that glare out of the dark, and a chevron that points right from them. */
export function paintSwarmSign(pen: Pen, { hazard, sky }: Palette): void {
  const dark = shade(sky, -0.6);
  const chevron = 'M17-7l6 7-6 7';
  glow(pen, [fade(hazard, 0.75), fade(hazard, 0.3), fade(hazard, 0)], 0, 0, SIGN_RADIUS);
  line(pen, dark, 6, chevron);
  line(pen, shade(hazard, 0.3), 3.2, chevron);
  oval(pen, dark, 0, 0, 13, 9);
  for (const x of [-5, 5]) {
    oval(pen, '#ffffff', x, 0.5, 3.8, 4.4);
    oval(pen, dark, x + 1.4, 1, 2, 2.5);
  }
  line(pen, dark, 2.4, 'M-10-6l9 4M10-6l-9 4');
}
