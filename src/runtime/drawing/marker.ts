import { OUTLINE } from './caption.js';
import type { Spot } from './effects.js';
import { line, placed, shape } from './shapes.js';
import { stampCentred, type AnyFrame } from './sprites.js';

/** Pointing down, for a player of radius 24. */
const POINTER = 'M-10-7h20L0 7z';
const POINTER_RADIUS = 24;

/** A bobbing pointer that shows where the player is. It is above them, if there is room. */
export function drawMarker(frame: AnyFrame, { x, y, radius }: Spot, colour: string): void {
  const side = y < radius * 2 ? 1 : -1;
  const bob = frame.reducedMotion ? 0 : Math.sin(frame.time * 6) * 0.15;
  const at = { x, y: y + side * radius * (1.55 + bob) };
  const scale = radius / POINTER_RADIUS;
  stampCentred(frame, `pointer ${side}`, at, [radius * 1.4], (pen) => {
    // Two rims, so that one of them stands out on any ground.
    const paint = (): void => {
      line(pen, OUTLINE, 9, POINTER);
      line(pen, '#fff', 5, POINTER);
      shape(pen, colour, POINTER);
    };
    placed(pen, 0, 0, paint, 0, scale, -side * scale);
  });
}
