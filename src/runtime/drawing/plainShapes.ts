// Apart from the other shapes, because a bundler loads a module whole: a board needs only these.
import type { Pen } from './canvas.js';

export type Ink = string | CanvasGradient;

export function box(
  pen: Pen,
  ink: Ink,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** Strokes SVG path data, with round ends. */
export function line(pen: Pen, ink: Ink, width: number, path: string): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

export function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A gradient from top to bottom, with evenly spaced colours. */
export function downward(pen: Pen, top: number, bottom: number, colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), colours);
}
