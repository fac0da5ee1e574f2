import type { Types } from '../types.js';

export type Palette = Record<Types['colour'], string>;

export const palette: Palette = {
  player: '#ff2d92',
  bus: '#ffc21f',
  car: '#2f8df5',
  road: '#6d7a9c',
  pavement: '#f8ecd4',
  roof: '#e8845a',
  park: '#79c55f',
  bonus: '#2ee6d0',
};

export const WHITE = '#fffdf5';
export const INK = '#231f3d';
export const SHADOW = '#1a184a48';
export const GLASS = '#bfe9fb';
export const ALERT = '#f43b2c';
export const AMBER = '#ff8a1c';
