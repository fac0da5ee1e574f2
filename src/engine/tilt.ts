import type { Point } from './math.js';
import { integer } from './specs.js';

/** A stick is sent in this many steps each way, so that a trembling thumb sends few actions. */
export const FULL_TILT = 16;

export const tiltField = /* @__PURE__ */ integer(-FULL_TILT, FULL_TILT);

/** From a vector whose axes run from -1 to 1, to the fields of an action. */
export function toTilt({ x, y }: Point): Point {
  return { x: Math.round(x * FULL_TILT) + 0, y: Math.round(y * FULL_TILT) + 0 };
}

export function fromTilt({ x, y }: Point): Point {
  return { x: x / FULL_TILT, y: y / FULL_TILT };
}
