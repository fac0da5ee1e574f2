import { inkOn, luminance, mix, shade } from '../../runtime/drawing/colour.js';
import { box, downward, line } from '../../runtime/drawing/plainShapes.js';
import type { Appearance, Dressed } from '../../runtime/drawing/view.js';
import type { Point } from '../../engine/math.js';
import type { Types } from './types.js';
import type { Painters } from './view/skin.js';

export const FIELD = 400;

export const palette: Appearance<Types>['palette'] = {
  cool: '#4f7df2',
  mild: '#2fcfa2',
  warm: '#ffd23f',
  hot: '#ee3d4a',
  rare: '#9b2fd6',
  board: '#6f62d8',
};

const MARGIN = 6;
const PALE_LUMINANCE = 0.45;

export interface Grid {
  tile: number;
  centreOf(cell: number): Point;
}

export function gridOf(size: number): Grid {
  const gap = 3 + 28 / size;
  const tile = (FIELD - 2 * MARGIN - gap * (size + 1)) / size;
  const along = (index: number): number => MARGIN + gap + index * (tile + gap) + tile / 2;
  return {
    tile,
    centreOf: (cell) => ({ x: along(cell % size), y: along(Math.floor(cell / size)) }),
  };
}

/** One colour for each value from 2 to 131072; larger tiles keep the last. */
export function tileColour(value: number, { cool, mild, warm, hot, rare }: typeof palette): string {
  const ramp = [
    shade(cool, 0.9),
    shade(mix(cool, mild, 0.25), 0.5),
    shade(cool, -0.12),
    shade(mix(cool, mild, 0.62), -0.34),
    mild,
    mix(mild, warm, 0.62),
    warm,
    mix(warm, hot, 0.36),
    mix(warm, hot, 0.7),
    shade(hot, -0.1),
    shade(mix(hot, rare, 0.45), -0.04),
    rare,
    shade(mix(rare, cool, 0.4), -0.3),
    shade(cool, -0.58),
    shade(mild, -0.66),
    shade(hot, -0.58),
    shade(rare, -0.88),
  ];
  return ramp[Math.min(Math.log2(value), ramp.length) - 1] as string;
}

export function boardSprite(
  { palette: { board }, isDark, sprite, skin }: Dressed<Types, Painters>,
  size: number,
): HTMLCanvasElement {
  const { tile, centreOf } = gridOf(size);
  // A pale board is already what the host wants in either theme, and only its hollows are shaded.
  const tone = (light: number, dark: number): string =>
    shade(board, luminance(board) > PALE_LUMINANCE ? light / 3 - 0.2 : isDark ? dark : light);
  const side = FIELD - 2 * MARGIN;
  return sprite(`board ${size}`, FIELD, FIELD, (pen) => {
    box(pen, tone(0.2, -0.8), MARGIN, MARGIN + 4, side, side, 20);
    box(
      pen,
      downward(pen, 0, FIELD, [tone(0.62, -0.52), tone(0.5, -0.64)]),
      MARGIN,
      MARGIN,
      side,
      side,
      20,
    );
    skin?.paintBoard?.(pen, MARGIN, side);
    for (let cell = 0; cell < size * size; cell++) {
      const { x, y } = centreOf(cell);
      const [left, top] = [x - tile / 2, y - tile / 2];
      box(pen, tone(0.24, -0.86), left, top, tile, tile, tile * 0.16);
      box(pen, tone(0.38, -0.76), left, top + tile * 0.04, tile, tile * 0.96, tile * 0.16);
    }
  });
}

export function tileSprite(
  frame: Dressed<Types, Painters>,
  value: number,
  side: number,
): HTMLCanvasElement {
  return frame.sprite(`${value} in ${side}`, side, side, (pen) => {
    const colour = tileColour(value, frame.palette);
    const radius = side * 0.16;
    const face = side * 0.93;
    box(pen, shade(colour, -0.32), 0, side - face, side, face, radius);
    // The middle of the face is the plain colour, on which the numerals' contrast is worked out.
    const lit = [shade(colour, 0.3), colour, colour, colour, shade(colour, -0.06)];
    box(pen, downward(pen, 0, face, lit), 0, 0, side, face, radius);
    const inset = side * 0.07;
    const corner = `M${inset} ${radius * 1.5}Q${inset} ${inset} ${radius * 1.5} ${inset}`;
    line(pen, '#ffffff80', side * 0.028, corner);

    const numerals = frame.text(value, { useGrouping: false });
    if (frame.skin?.paintFace?.(pen, value, numerals, side, frame.font)) return;
    pen.font = `800 ${side}px ${frame.font}`;
    const fontSize = side * Math.min(0.48, (side * 0.82) / pen.measureText(numerals).width);
    pen.font = `800 ${fontSize}px ${frame.font}`;
    pen.textAlign = 'center';
    pen.fillStyle = inkOn(colour);
    pen.fillText(numerals, side / 2, face / 2 + fontSize * 0.36);
  });
}
