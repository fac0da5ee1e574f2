import type { Pen } from '../../../runtime/drawing/canvas.js';
import { placed } from '../../../runtime/drawing/shapes.js';
import type { Appearance } from '../../../runtime/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import { COLUMNS, ROWS } from '../tuning.js';
import type { Types } from '../types.js';

export const CELL = 40;
/** The hedge rises this far above the top row. */
export const TOP = 14;
export const CLOCK_TOP = TOP + (ROWS.verge + 1) * CELL;
export const FIELD = { width: COLUMNS * CELL, height: CLOCK_TOP + 24 };
export const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };

export type Palette = Appearance<Types>['palette'];

export const palette: Palette = {
  player: '#9be636',
  companion: '#ff8fc4',
  hazard: '#ee4b42',
  accent: '#ffcc33',
  ground: '#4caf58',
  road: '#565b73',
  water: '#2c9fd8',
  wood: '#a9693a',
};

export const INK = '#1c1b33';
export const WHITE = '#fffdf5';

/** Something painted once about its middle, and then copied. Whatever has a front faces right. */
export interface Picture {
  /** Its kind, and then all else that `paint` depends on but the palette. A skin reads these words. */
  key: string;
  width: number;
  height?: number;
  /** It gets no shading, and casts no shadow. */
  isFlat?: boolean;
  /** It is not dimmed at night. */
  isBright?: boolean;
  paint(pen: Pen, palette: Palette): void;
}

/** From a column and a row of the rules to logical units. */
export function toField({ x, y }: Point): Point {
  return { x: x * CELL, y: TOP + (y + 0.5) * CELL };
}

/** Paints one flank of a creature or a vehicle, and then its mirror image. */
export function bothFlanks(pen: Pen, paint: () => void): void {
  paint();
  placed(pen, 0, 0, paint, 0, 1, -1);
}
