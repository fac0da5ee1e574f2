import { fade, shade } from '../../../runtime/drawing/colour.js';
import { glow, line, oval, placed } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { distanceLeft } from '../scorpions.js';
import { BODY, FIELD } from '../tuning.js';
import type { Scorpion, Types } from '../types.js';

const SIGN_RADIUS = 40;
/** A sign jabs inward by this many px, twice a second. */
const JAB = 4;
const PINCERS = 'M-4-7l12-5m13-5c-8-4-14 0-13 5 1 4 8 5 13 1M-4 7l12 5m13 5c-8 4-14 0-13-5 1-4 8-5 13-1';

/** Eyes and pincers in a glow, at the edge of each lane that a swarm is about to come down. */
export function drawSwarmSigns(scorpions: Scorpion[], frame: Frame<Types>): void {
  const { hazard, sky } = frame.palette;
  const jab = frame.reducedMotion ? 0 : Math.abs(Math.sin(frame.time * 6)) * JAB;
  for (const scorpion of scorpions) {
    const { heading, y, isInSwarm } = scorpion;
    if (!isInSwarm || distanceLeft(scorpion) < FIELD.width + BODY.halfLength * 1.5) continue;
    const at = { x: heading > 0 ? jab : FIELD.width - jab, y };
    stampCentred(frame, `swarm ${heading}`, at, [SIGN_RADIUS * 2], (pen) => {
      glow(pen, [0.7, 0.3, 0].map((opacity) => fade(hazard, opacity)), 0, 0, SIGN_RADIUS);
      function paint(): void {
        line(pen, shade(sky, -0.5), 6, PINCERS);
        line(pen, shade(hazard, 0.3), 3.2, PINCERS);
        oval(pen, shade(sky, -0.5), 0, 0, 11, 8);
        for (const side of [-1, 1]) oval(pen, '#fff', 5, side * 3.2, 2.2);
      }
      placed(pen, 0, 0, paint, 0, heading, 1);
    });
  }
}
