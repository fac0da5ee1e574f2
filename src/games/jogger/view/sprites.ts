import type { Pen } from '../../../engine/drawing/canvas.js';
import { oval, TURN } from '../../../engine/drawing/shapes.js';
import type { Frame } from '../../../engine/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import { INK, WHITE } from '../art/palette.js';
import { paintPickup } from '../art/pickups.js';
import type { Pickup, Types } from '../types.js';

export type Scene = Frame<Types>;

/** Stamps a picture that is painted once, about its centre. */
export function put(
  frame: Scene,
  key: string,
  { x, y }: Point,
  [width, height = width]: [number, number?],
  paint: (pen: Pen) => void,
): void {
  const sprite = frame.sprite(key, width, height, (pen) => {
    pen.translate(width / 2, height / 2);
    paint(pen);
  });
  frame.stamp(sprite, x - width / 2, y - height / 2);
}

/** A ring that unwinds as time runs out. */
export function drawTimer(
  pen: Pen,
  colour: string,
  { x, y }: Point,
  radius: number,
  left: number,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = 3;
  pen.lineCap = 'round';
  pen.beginPath();
  pen.arc(x, y, radius, -TURN / 4, TURN * (left - 0.25));
  pen.stroke();
}

export function drawBadge(frame: Scene, kind: Pickup['kind'], at: Point, left: number): void {
  put(frame, kind, at, [34], (pen) => {
    oval(pen, INK, 0, 0, 16.5);
    oval(pen, WHITE, 0, 0, 12.8);
    paintPickup[kind](pen, frame.palette);
  });
  if (left) drawTimer(frame.pen, frame.palette.bonus, at, 14.2, left);
}

/** True for half of the time, two and a half times a second. */
export function isBlinkOn({ time }: Scene): boolean {
  return time % 0.4 < 0.24;
}
