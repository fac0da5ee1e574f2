import { box } from '../../../runtime/drawing/shapes.js';
import { clamp } from '../../../engine/math.js';
import { CELL, toField, WHITE, type Picture } from '../art/picture.js';
import { CLEAR_START, COLUMNS, ROWS } from '../tuning.js';
import type { Crossing } from '../types.js';
import type { Stage } from './stage.js';

const WIDTH = CLEAR_START.reach * 2 * CELL;
const STRIPES = 4;
const FADING_STEPS = 45;

const zebra: Picture = {
  key: 'zebra',
  width: WIDTH,
  isFlat: true,
  paint(pen) {
    const pitch = CELL / (STRIPES + 0.5);
    for (let stripe = 0; stripe < STRIPES; stripe++) {
      box(
        pen,
        WHITE,
        6 - WIDTH / 2,
        (stripe - STRIPES / 2 + 0.2) * pitch,
        WIDTH - 12,
        pitch * 0.55,
        2,
      );
    }
  },
};

/** Stripes across the first lane, which are gone by the time that traffic may cross them. */
export function drawZebra(stage: Stage, { interlude, timeLimit, frog }: Crossing): void {
  const opacity = clamp((CLEAR_START.steps - timeLimit + frog.clock) / FADING_STEPS, 0, 0.85);
  if (interlude || !opacity) return;
  stage.show(zebra, toField({ x: COLUMNS / 2, y: ROWS.firstLane }), { opacity });
}
