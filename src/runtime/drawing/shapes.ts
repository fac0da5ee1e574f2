import type { Point } from '../../engine/math.js';
import type { Pen } from './canvas.js';

export type Ink = string | CanvasGradient;

export const TURN = Math.PI * 2;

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

export function oval(
  pen: Pen,
  ink: Ink,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
  angle = 0,
): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, angle, 0, TURN);
  pen.fill();
}

/** Fills SVG path data. */
export function shape(pen: Pen, ink: Ink, path: string): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
}

/** Strokes SVG path data, with round ends. */
export function line(pen: Pen, ink: Ink, width: number, path: string): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

/** A ring that unwinds as `left` falls from 1 to 0. */
export function countdownRing(
  pen: Pen,
  ink: Ink,
  { x, y }: Point,
  radius: number,
  left: number,
): void {
  pen.strokeStyle = ink;
  pen.lineWidth = 3;
  pen.lineCap = 'round';
  pen.beginPath();
  pen.arc(x, y, radius, -TURN / 4, TURN * (left - 1 / 4));
  pen.stroke();
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A gradient from top to bottom, with evenly spaced colours. */
export function downward(pen: Pen, top: number, bottom: number, colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), colours);
}

/** A disc whose colours run from its centre to its rim. */
export function glow(pen: Pen, colours: string[], x: number, y: number, radius: number): void {
  oval(pen, withStops(pen.createRadialGradient(x, y, 0, x, y, radius), colours), x, y, radius);
}

/** Draws with the origin moved, turned and scaled, then puts the pen back. */
export function placed(
  pen: Pen,
  x: number,
  y: number,
  draw: () => void,
  angle = 0,
  scaleX = 1,
  scaleY = scaleX,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scaleX, scaleY);
  draw();
  pen.restore();
}

/** Fast at first and then slow, for a fraction from 0 to 1. */
export function easeOut(fraction: number): number {
  return 1 - (1 - fraction) ** 3;
}
