import { shade } from '../../runtime/drawing/colour.js';
import type { Logo } from '../../runtime/drawing/logo.js';
import type { palette } from './art.js';

const NUMERALS =
  'm0 5c4-6 12-1 1 9l7-1' + // 2
  'm18-14c-5 0-6 11-1 11s6-11 1-11' + // 0
  'm23 15l-1-11-6 9 9-1' + // 4
  'm17-7c-11-8 12-7 0 0s11 9 0 0'; // 8

const COOL_TILE = 'M0 5l9-1 1 9-9 1z';
const MILD_TILE = 'M22 0l9 1-1 9-9-1z';
const WARM_TILE = 'M42 5l9-1 1 9-9 1z';
const HOT_TILE = 'M64 0l9 1-1 9-9-1z';

export const logo = ({ cool, mild, warm, hot }: typeof palette): Logo => ({
  viewBox: '-7 -7 87 28',
  strokes: [
    [COOL_TILE + MILD_TILE + WARM_TILE + HOT_TILE, shade(cool, -0.9), 14],
    [COOL_TILE, cool, 10],
    [MILD_TILE, mild, 10],
    [WARM_TILE, warm, 10],
    [HOT_TILE, hot, 10],
    [NUMERALS, shade(cool, -0.9), 5],
    [NUMERALS, '#ffffff', 3],
  ],
});
