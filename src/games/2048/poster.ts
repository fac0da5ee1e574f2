import type { Poster } from '../../runtime/drawing/poster.js';

/** A rounded square of 44 with its top left at `x`, `y`. */
const tile = (x: number, y: number): string =>
  `M${x + 8} ${y}h28q8 0 8 8v28q0 8-8 8h-28q-8 0-8-8v-28q0-8 8-8`;

export const poster: Poster = {
  board: { colour: '#3d3680', path: 'M0 0h160v120H0z' },
  wells: { colour: '#292459', path: tile(-18, 12) + tile(134, 62) },
  sides: { colour: '#14122b', path: tile(33, 15) + tile(83, 15) + tile(33, 65) + tile(83, 65) },
  paleTiles: { colour: '#edf0f5', path: tile(33, 11) + tile(-18, 61) },
  blueTiles: { colour: '#7fa2ff', path: tile(83, 11) },
  greenTiles: { colour: '#2fcfa2', path: tile(33, 61) + tile(134, 11) },
  goldTile: { colour: '#ffd23f', path: tile(83, 61) },
  two: { colour: '#14122b', stroke: 5, path: 'M48 26c2-7 15-6 14 2-1 6-9 9-14 16h15' },
  nought: { colour: '#14122b', stroke: 5, path: 'M105 22c-10 0-10 22 0 22s10-22 0-22' },
  four: { colour: '#14122b', stroke: 5, path: 'M59 94V72L46 88h18' },
  eight: {
    colour: '#14122b',
    stroke: 5,
    path: 'M105 82c-9 0-9-10 0-10s9 10 0 10-10 12 0 12 10-12 0-12',
  },
};
