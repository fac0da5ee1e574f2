import type { Pen } from '../../../runtime/drawing/canvas.js';
import { ANGLES, placed, TURN } from '../../../runtime/drawing/shapes.js';
import { fit, fitInRow, withShadow } from '../../../runtime/skin/fitting.js';
import { wardrobeOf } from '../../../runtime/skin/wardrobe.js';
import type { Direction } from '../../../engine/math.js';
import { STRIDE_FRAMES, type paintRunner } from '../art/runner.js';
import { VEHICLES } from '../tuning.js';
import type { Pickup, Types, VehicleKind } from '../types.js';

export interface Painters {
  paintRunner: typeof paintRunner;
  /** These two return whether that kind has a picture. */
  paintVehicle(pen: Pen, kind: VehicleKind, facing: Direction): boolean;
  paintPickup(pen: Pen, kind: Pickup['kind']): boolean;
}

/** Our runner's origin is at the hips, a little below the middle. */
const FIGURE = { width: 36, height: 44, lift: 5 };
const STRIDE = { angle: 0.12, hop: 3 };
const BADGE = 22;

const ROLES: Types['sprite'][] = ['jogger', 'bus', 'car', 'goodie', 'shoes', 'shield'];

export const openWardrobe = wardrobeOf(ROLES, (arts): Partial<Painters> => {
  const { jogger, goodie } = arts;
  return {
    paintRunner:
      jogger &&
      ((pen, _palette, heading, stance) => {
        const swing = typeof stance === 'number' ? Math.sin((stance / STRIDE_FRAMES) * TURN) : 0;
        const paint = (): void => fit(pen, jogger, FIGURE.width, FIGURE.height);
        const y = -FIGURE.lift - Math.abs(swing) * STRIDE.hop;
        placed(pen, 0, y, paint, swing * STRIDE.angle, heading === 'left' ? -1 : 1, 1);
      }),

    paintVehicle(pen, kind, facing) {
      const art = kind !== 'sweeper' && arts[kind];
      if (!art) return false;
      const { length, width } = VEHICLES[kind];
      const paint = (): void => fitInRow(pen, art, length, width);
      // One that is drawn from the side must not go left on its roof.
      const turned = (): void =>
        placed(pen, 0, 0, paint, ANGLES[facing], 1, facing === 'left' ? -1 : 1);
      withShadow(pen, 4, turned);
      return true;
    },

    paintPickup(pen, kind) {
      const art = kind === 'shoes' || kind === 'shield' ? arts[kind] : goodie;
      if (art) fit(pen, art, BADGE);
      return Boolean(art);
    },
  };
});
