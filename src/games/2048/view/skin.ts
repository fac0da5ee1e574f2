import type { Pen } from '../../../runtime/drawing/canvas.js';
import { box } from '../../../runtime/drawing/plainShapes.js';
import { cover, fit } from '../../../runtime/skin/fitting.js';
import { wardrobeOf } from '../../../runtime/skin/wardrobe.js';
import { SPRITE_ROLES } from '../roles.js';
import type { Types } from '../types.js';

export interface Painters {
  /** It leaves the pen faint, so that the picture shows through the hollows. */
  paintBoard(pen: Pen, margin: number, side: number): void;
  /** Returns whether this value has a picture. */
  paintFace(pen: Pen, value: number, numerals: string, side: number, font: string): boolean;
}

const BOARD_RADIUS = 20;
const HOLLOW_OPACITY = 0.22;
/** As fractions of a tile's side. */
const FACE = { height: 0.93, inset: 0.06, radius: 0.12, numerals: 0.2 };

function clipTo(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.clip();
}

/** In a dark tab at the bottom right, where it is legible on any picture. */
function paintNumber(pen: Pen, numerals: string, side: number, font: string): void {
  const size = side * FACE.numerals;
  pen.font = `800 ${size}px ${font}`;
  const width = Math.min(pen.measureText(numerals).width, side * 0.75) + size * 0.6;
  const [right, bottom] = [side * 0.97, side * (FACE.height - 0.03)];
  box(pen, '#1c1833e6', right - width, bottom - size * 1.2, width, size * 1.2, size * 0.6);
  pen.fillStyle = '#ffffff';
  pen.textAlign = 'center';
  pen.fillText(numerals, right - width / 2, bottom - size * 0.25, side * 0.75);
}

export const openWardrobe = wardrobeOf(SPRITE_ROLES, ({ background, ...faces }): Painters => ({
  paintBoard(pen, margin, side) {
    if (!background) return;
    clipTo(pen, margin, margin, side, side, BOARD_RADIUS);
    cover(pen, background, side + 2 * margin, side + 2 * margin);
    pen.globalAlpha = HOLLOW_OPACITY;
  },

  paintFace(pen, value, numerals, side, font) {
    const face = faces[`${value}` as Exclude<Types['sprite'], 'background'>];
    if (!face) return false;
    const room = side * (FACE.height - 2 * FACE.inset);
    pen.save();
    pen.translate(side / 2, (side * FACE.height) / 2);
    clipTo(pen, -room / 2, -room / 2, room, room, side * FACE.radius);
    fit(pen, face, room);
    pen.restore();
    paintNumber(pen, numerals, side, font);
    return true;
  },
}));
