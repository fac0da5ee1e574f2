import type { Logo } from '../../runtime/drawing/logo.js';
import { INK, WHITE, type Palette } from './art/colours.js';

const CODING =
  'm11 0h-3m-1 1v4m1 1h3' + // C
  'm7-6h-3m-1 1v4m1 1h3m1-1v-4' + // O
  'm7-1h-4v6h4m1-1v-4' + // D
  'm3-1v6' + // I
  'm3 0v-6m1 1v1m1 0v1m1 0v1m1 2v-6' + // N
  'm8 0h-4m-1 1v4m1 1h4v-3h-1'; // G
const WIZARD =
  'm0 10v8m1 1h2m1-1v-5m1 6h2m1-1v-8' + // W
  'm4 0v9' + // I
  'm4-9h6v1m-1 1h-1m0 1h-1m0 1h-1m0 1h-1m0 1h-1v3h6' + // Z
  'm4 0v-8m1-1h4m1 1v8-3h-6' + // A
  'm10 3v-9h5m1 1v3m-1 1h-5 3v1h1v1h1v1h1v1' + // R
  'm9-9h-5v9h5m1-1v-7'; // D

const BRACES = 'M3 0H2v3H1h1v3h1M49 0h1v3h1-1v3h-1';

export const logo = ({ treasure, magic, path }: Palette): Logo => ({
  viewBox: '-4 -3 60 26',
  strokes: [
    [CODING + BRACES, INK, 6],
    [WIZARD, INK, 8],
    [BRACES, magic, 1],
    [CODING, WHITE, 2],
    ['M0 1' + WIZARD, path, 3],
    [WIZARD, treasure, 3],
  ],
});
