import type { Types } from '../types.js';

export type Palette = Record<Types['colour'], string>;

export const palette: Palette = {
  sky: '#1b1650',
  ground: '#39338a',
  moon: '#fff1c9',
  hazard: '#4df08f',
  golden: '#ffc531',
  light: '#b45cff',
  player: '#f2c48d',
  warning: '#ff6f7d',
};
