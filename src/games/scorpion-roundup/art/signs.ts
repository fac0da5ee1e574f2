import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade, shade } from '../../../runtime/drawing/colour.js';
import { glow, line, shape } from '../../../runtime/drawing/shapes.js';
import type { Palette } from './palette.js';

export const SIGN_RADIUS = 30;

/** Paints the chevrons that mark where a scorpion is about to get out, pointing right. */
export function paintWarning(pen: Pen, { warning }: Palette): void {
  const chevrons = 'M-7-6l5 6-5 6M1-6l5 6-5 6';
  glow(pen, [fade(warning, 0.5), fade(warning, 0)], 0, 0, 20);
  line(pen, shade(warning, -0.75), 5, chevrons);
  line(pen, warning, 2.8, chevrons);
}

/** Paints a road sign's warning, and a chevron that points right from it. It must not look alive. */
export function paintSwarmSign(pen: Pen, { hazard, sky }: Palette): void {
  const dark = shade(sky, -0.6);
  const bright = shade(hazard, 0.3);
  const triangle = 'M0-11l12 20h-24z';
  const chevron = 'M18-7l6 7-6 7';
  glow(pen, [fade(hazard, 0.5), fade(hazard, 0.2), fade(hazard, 0)], 0, 0, SIGN_RADIUS);
  line(pen, dark, 6, triangle + chevron);
  line(pen, bright, 3.2, triangle + chevron);
  shape(pen, bright, triangle);
  line(pen, dark, 3, 'M0-4v5M0 6v.1');
}
