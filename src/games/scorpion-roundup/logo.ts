import type { Logo } from '../../runtime/drawing/logo.js';
import type { Palette } from './art/palette.js';

const SCORPION =
  'm13 0c-9-9-22 3-8 9s2 17-9 9' + // S
  'm34-17c-12-7-12 23 0 16' + // C
  'm12-17c-7 0-7 18 0 18s7-18 0-18' + // O
  'm12 18h4-2v-18h-2c16-2 16 11 2 10h3l5 8' + // R
  'm9 0h4-2v-18h-2c16-2 16 11 2 10' + // P
  'm16 8h4-2v-18h-2 4' + // I
  'm11 0c-7 0-7 18 0 18s7-18 0-18' + // O
  'm13 18v-18l9 18v-18'; // N
const ROUNDUP =
  'm9 45h4-2v-18h-2c16-2 16 11 2 10h3l5 8' + // R
  'm14-18c-7 0-7 18 0 18s7-18 0-18' + // O
  'm13 0v9c0 12 9 12 9 0v-9' + // U
  'm8 18v-18l9 18v-18' + // N
  'm7 18h2v-18h-2c16-2 16 20 0 18' + // D
  'm19-18v9c0 12 9 12 9 0v-9' + // U
  'm7 18h4-2v-18h-2c16-2 16 11 2 10'; // P

const TAIL = 'M136 16h0m6-5h0m2-7h0m-1-7h0m-5-6h0m-7-3h-2';
const STING = 'M127-14q-9-2-12 6 6-4 12-2';

export const logo = ({ sky, light, hazard, golden }: Palette): Logo => ({
  viewBox: '-13 -23 166 77',
  strokes: [
    [SCORPION + TAIL, light, 18],
    [ROUNDUP + STING, light, 16],
    [SCORPION + TAIL, sky, 15],
    [ROUNDUP + STING, sky, 13],
    [ROUNDUP, golden, 5],
    [STING, golden, 4],
    [SCORPION, hazard, 6],
    [TAIL, hazard, 8],
  ],
});
