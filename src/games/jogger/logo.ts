import type { Logo } from '../../runtime/drawing/logo.js';
import { INK, WHITE, type Palette } from './art/palette.js';

const JOGGER =
  'm9 0h9l-7 28q-2 8-12 6' + // J
  'm40-34h-5q-5 0-6 4l-4 16q-1 4 4 4h4q5 0 6-4l4-16q1-4-3-4' + // O
  'm26 0h-8q-5 0-6 4l-4 16q-1 4 4 4h8l3-11h-3' + // G
  'm29-13h-8q-5 0-6 4l-4 16q-1 4 4 4h8l3-11h-3' + // G
  'm27-13h-11l-6 24h11m-8-12h8' + // E
  'm9 12l6-24c17-2 13 13-1 13l8 11'; // R

const SPEED_LINES = 'M-8 0h8m-2 9h9m-20 9h18M19 34h78m7 0h7m7 0h0';

export const logo = ({ player, bus }: Palette): Logo => ({
  viewBox: '-19 -9 157 52',
  strokes: [
    [JOGGER, INK, 16],
    [SPEED_LINES, INK, 11],
    [SPEED_LINES, bus, 3],
    ['M0-1' + JOGGER, WHITE, 7],
    [JOGGER, player, 7],
  ],
});
