import { placed, TURN } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { fit, tinted, type Art } from '../../../runtime/skin/fitting.js';
import { wardrobeOf } from '../../../runtime/skin/wardrobe.js';
import { VECTORS, type Point } from '../../../engine/math.js';
import { INK } from '../art/colours.js';
import type { Painters, Pose } from '../art/picture.js';
import { WORN } from '../art/upgrades.js';
import { SPECIES } from '../tuning.js';
import type { Types } from '../types.js';

const WIZARD_SIDE = 24;
/** A bug's picture is this much wider than its body, as ours are with their legs. */
const LEGS = 5;
const WADDLE = 0.12;
const TINT = 0.7;
/** Ours have one too, without which a green bug is lost on the grass. */
const OUTLINE = 0.6;
/** A fireball is painted once for each of this many headings. */
const HEADINGS = 24;

/** The names that his pictures are drawn under: a side and a stance, or what is left of him. */
const WIZARD = /^(front|back|side|fallen)/;
const isCarried = (name: string): boolean => name === 'staff' || name in WORN;

/** It stands with the middle of its bottom edge at `feet`, as ours do. */
function drawFigure(
  frame: Frame<Types>,
  name: string,
  art: Art,
  side: number,
  feet: Point,
  { isFlipped, tint }: Pose,
  angle: number,
): void {
  const height = side * Math.min(art.height / art.width, 1);
  const key = `skin ${name} ${isFlipped} ${tint} ${angle}`;
  stampCentred(frame, key, { x: feet.x, y: feet.y - height / 2 }, [side * 1.3 + 2], (pen) => {
    const outline = tinted(art, INK, 1);
    function paint(): void {
      for (const { x, y } of Object.values(VECTORS)) {
        placed(pen, x * OUTLINE, y * OUTLINE, () => fit(pen, outline, side));
      }
      fit(pen, tint ? tinted(art, tint, TINT) : art, side);
    }
    placed(pen, 0, 0, paint, angle, isFlipped ? -1 : 1, 1);
  });
}

function leanOf(name: string): number {
  if (name === 'fallen') return TURN / 4;
  return name.endsWith('left') ? -WADDLE : name.endsWith('right') ? WADDLE : 0;
}

const ROLES: Types['sprite'][] = ['wizard', 'bug', 'boss', 'fireball'];

export const openWardrobe = wardrobeOf(ROLES, ({ wizard, bug, boss, fireball }): Painters => ({
  drawInstead(frame, name, feet, pose) {
    if (wizard && WIZARD.test(name)) {
      // We mirror his back to keep the staff in one hand, which a picture has no need of.
      const isFlipped = pose.isFlipped && name.startsWith('side');
      drawFigure(frame, 'wizard', wizard, WIZARD_SIDE, feet, { ...pose, isFlipped }, leanOf(name));
      return true;
    }
    const species = SPECIES[name as keyof typeof SPECIES];
    // With no picture of its own, the boss must still be of a kind with the rest.
    const art = species && ((name === 'boss' && boss) || bug);
    if (!art) return Boolean(wizard) && isCarried(name);
    const side = species.radius * 2 + LEGS;
    drawFigure(frame, name, art, side, feet, pose, pose.step ? WADDLE : -WADDLE);
    return true;
  },

  drawFireball(frame, at, { radius, velocity }) {
    if (!fireball) return false;
    const heading = Math.round((Math.atan2(velocity.y, velocity.x) / TURN) * HEADINGS);
    const side = (radius + 3) * 2;
    stampCentred(frame, `skin fireball ${radius} ${heading}`, at, [side * 1.5], (pen) =>
      placed(pen, 0, 0, () => fit(pen, fireball, side), (heading / HEADINGS) * TURN),
    );
    return true;
  },
}));
