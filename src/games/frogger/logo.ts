import { shade } from '../../runtime/drawing/colour.js';
import type { Logo } from '../../runtime/drawing/logo.js';
import { INK, WHITE, type Palette } from './art/picture.js';

const FROG =
  'm26 3l-15 1 2 24-1-11 10-1' + // F
  'm15 10l1-24c18-2 18 14 1 13l11 11' + // R
  'm13-19c-9 26 33 26 24 0q-12 2-24 0' + // O
  'm54-5c-24-9-24 30 0 21v-8h-5'; // G
const CROSSING =
  'm13 38c-15-6-15 20 0 15' + // C
  'm8 1v-13 6q2-7 8-6' + // r
  'm12-2c-8 0-8 13 0 13s8-13 0-13' + // o
  'm21 2c-9-3-11 4-4 6s4 9-5 6' + // s
  'm25-14c-9-3-11 4-4 6s4 9-5 6' + // s
  'm17-9v12m0-20h0' + // i
  'm9 18v-13 6c2-9 12-9 10 7' + // n
  'm19-12c-14-6-14 15 0 9v-9c2 20-2 20-9 18'; // g

const EYES = 'M67 0h0m16 0h0';

export const logo = ({ player, accent }: Palette): Logo => ({
  viewBox: '-7 -11 140 78',
  strokes: [
    [FROG + EYES, INK, 21],
    [CROSSING, INK, 16],
    [FROG, shade(player, -0.3), 10],
    ['M0-1' + FROG, player, 8],
    [CROSSING, accent, 6],
    [EYES, player, 14],
    [EYES, WHITE, 10],
    [EYES, INK, 5],
  ],
});
