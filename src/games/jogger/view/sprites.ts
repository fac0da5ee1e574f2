import { countdownRing, oval } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import type { Dressed } from '../../../runtime/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import { INK, WHITE } from '../art/palette.js';
import { paintPickup } from '../art/pickups.js';
import type { Pickup, Types } from '../types.js';
import type { Painters } from './skin.js';

export type Scene = Dressed<Types, Painters>;

export function drawBadge(frame: Scene, kind: Pickup['kind'], at: Point, left: number): void {
  stampCentred(frame, kind, at, [34], (pen) => {
    oval(pen, INK, 0, 0, 16.5);
    oval(pen, WHITE, 0, 0, 12.8);
    if (!frame.skin?.paintPickup?.(pen, kind)) paintPickup[kind](pen, frame.palette);
  });
  if (left) countdownRing(frame.pen, frame.palette.bonus, at, 14.2, left);
}

/** True for a little over half of the time, two and a half times a second. */
export function isBlinkOn({ time }: Scene): boolean {
  return time % 0.4 < 0.24;
}
