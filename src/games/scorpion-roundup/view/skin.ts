import type { Pen } from '../../../runtime/drawing/canvas.js';
import { fade } from '../../../runtime/drawing/colour.js';
import { box, placed, TURN } from '../../../runtime/drawing/shapes.js';
import type { Dressed } from '../../../runtime/drawing/view.js';
import { cover, fit, tinted, withShadow } from '../../../runtime/skin/fitting.js';
import { wardrobeOf } from '../../../runtime/skin/wardrobe.js';
import type { paintDesert } from '../art/desert.js';
import { JAR, JAR_BASE, type paintNet } from '../art/gear.js';
import { paintScorpion } from '../art/scorpion.js';
import { FIELD } from '../tuning.js';
import type { Types } from '../types.js';

interface Painters {
  paintScorpion: typeof paintScorpion;
  /** There is one only if the plain scorpion has a picture. */
  paintCaptive(pen: Pen): void;
  paintNet: typeof paintNet;
  paintDesert: typeof paintDesert;
}

export type Scene = Dressed<Types, Painters>;

const FIGURE = { width: 54, height: 42, lift: 4 };
const WADDLE = { angle: 0.09, hop: 1.6 };
/** Height over width. */
const UPRIGHT = 1.1;
const CAPTIVE = 11;
/** The side of the net's picture, in radii of its hoop. */
const NET_RADII = 2.9;
const GILDING = 0.6;

const ROLES: Types['sprite'][] = ['scorpion', 'golden', 'net', 'background'];

export const openWardrobe = wardrobeOf(ROLES, (arts): Partial<Painters> => {
  const { scorpion, golden, net, background } = arts;
  return {
    paintScorpion(pen, colour, phase, isGolden) {
      // With no picture of its own, the golden one must still be of a kind with the rest.
      const art = isGolden ? (golden ?? (scorpion && tinted(scorpion, colour, GILDING))) : scorpion;
      if (!art) return paintScorpion(pen, colour, phase, isGolden);
      const swing = Math.sin(phase * TURN);
      const paint = (): void => fit(pen, art, FIGURE.width, FIGURE.height);
      // What stands upright is a product, with no front to turn and words that must not be mirrored.
      const way = art.height > art.width * UPRIGHT ? Math.sign(pen.getTransform().a) : 1;
      const y = -FIGURE.lift - Math.abs(swing) * WADDLE.hop;
      placed(pen, 2, y, paint, swing * WADDLE.angle, way, 1);
    },
    paintCaptive: scorpion && ((pen) => fit(pen, scorpion, CAPTIVE)),
    paintNet:
      net &&
      ((pen, _palette, radius) => withShadow(pen, 4, () => fit(pen, net, radius * NET_RADII))),
    paintDesert:
      background &&
      ((pen, { ground }) => {
        // Each frame is drawn over the last, so a picture that is partly clear needs something behind it.
        pen.fillStyle = ground;
        pen.fillRect(0, 0, FIELD.width, FIELD.height);
        cover(pen, background, FIELD.width, FIELD.height);
        // The jar's glass is drawn to be seen against the ground.
        const { width, height } = JAR;
        box(
          pen,
          fade(ground, 0.85),
          JAR_BASE.x - width / 2,
          JAR_BASE.y - height + 2,
          width,
          height - 2,
          6,
        );
      }),
  };
});
