import { times } from '../../engine/math.js';
import { createCanvas, penFor, type Pen } from '../drawing/canvas.js';

/** A host's picture, ready to be painted. */
export type Art = HTMLCanvasElement;

function paintAt(pen: Pen, art: Art, x: number, scale: number): void {
  const [width, height] = [art.width * scale, art.height * scale];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(art, x - width / 2, -height / 2, width, height);
}

const scaleToFit = (art: Art, width: number, height: number): number =>
  Math.min(width / art.width, height / art.height);

/** Whole, in its own shape, about the origin. With no height the box is square. */
export function fit(pen: Pen, art: Art, width: number, height = width): void {
  paintAt(pen, art, 0, scaleToFit(art, width, height));
}

/** A row may fall short by this much of one picture, rather than take another and shrink. */
const SLACK = 0.15;

/** As many as fill the length of a long figure, all of which a player must be able to see. */
export function fitInRow(pen: Pen, art: Art, width: number, height: number): void {
  const count = Math.max(Math.ceil((width / height) * (art.height / art.width) - SLACK), 1);
  const pitch = width / count;
  const scale = scaleToFit(art, pitch, height);
  times(count, (index) => paintAt(pen, art, (index + 0.5) * pitch - width / 2, scale));
}

/** Fills a box whose top left is the origin, and overflows it evenly. */
export function cover(pen: Pen, art: Art, width: number, height: number): void {
  pen.translate(width / 2, height / 2);
  paintAt(pen, art, 0, Math.max(width / art.width, height / art.height));
  pen.translate(-width / 2, -height / 2);
}

/** A copy that is washed toward a colour, by `amount` from 0 to 1. At 1 it is a silhouette. */
export function tinted(art: Art, colour: string, amount: number): Art {
  const copy = createCanvas(art.width, art.height);
  const pen = penFor(copy);
  if (!pen) return art;
  pen.drawImage(art, 0, 0);
  pen.globalCompositeOperation = 'source-atop';
  pen.globalAlpha = amount;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, art.width, art.height);
  return copy;
}

/** Whatever `paint` paints casts a shadow of its own outline, this far down and to the right. */
export function withShadow(pen: Pen, reach: number, paint: () => void): void {
  // A shadow's offset is in device pixels, whatever the pen's scale.
  const { a, b } = pen.getTransform();
  pen.save();
  pen.shadowColor = '#0b0a2459';
  pen.shadowOffsetX = pen.shadowOffsetY = reach * Math.hypot(a, b);
  paint();
  pen.restore();
}
