import { ANGLES } from '../../../runtime/drawing/shapes.js';
import type { Point } from '../../../engine/math.js';
import { frog } from '../art/frogs.js';
import { CELL, toField } from '../art/picture.js';
import { alongHop } from '../frog.js';
import { laneAt } from '../lanes.js';
import { HOP_STEPS, ROWS } from '../tuning.js';
import type { Crossing } from '../types.js';
import { lagOf } from './lanes.js';
import type { Stage } from './stage.js';

const HOP_SWELL = 0.3;

/** The title's buttons may hide the verge, so until play begins frogs pose where they can be seen. */
export function isPosing({ frame }: Stage, { steps }: Crossing): boolean {
  return frame.isTitle && steps === 0;
}

/** Returns where the frog is, if it is in play. */
export function drawFrog(stage: Stage, state: Crossing): Point | undefined {
  if (state.interlude > 0 || state.lives === 0) return undefined;
  if (isPosing(stage, state)) {
    const bank = toField({ x: state.frog.x, y: ROWS.bank - 0.3 });
    stage.show(frog('player', 1), bank, { heading: ANGLES[state.frog.facing] });
    return undefined;
  }

  const { hop, riding, hasCompanion, y } = state.frog;
  const lane = laneAt(state, y);
  // It is drawn up to a step ahead, so that a press shows in the very next frame.
  const steps = hop === null ? 0 : Math.min(hop + stage.frame.alpha, HOP_STEPS);
  const at = toField(alongHop(state.frog, steps));
  if (riding) at.x += lane.speed * lagOf(lane, stage) * CELL;
  const lift = Math.sin((steps / HOP_STEPS) * Math.PI);
  const heading = ANGLES[state.frog.facing];
  const scale = 1 + lift * HOP_SWELL;
  stage.show(frog('player', Math.round(lift * 2) / 2), at, { heading, scale });
  if (hasCompanion) {
    const back = { x: at.x - Math.cos(heading) * 5, y: at.y - Math.sin(heading) * 5 };
    stage.show(frog('companion', 0), back, { heading, scale: scale * 0.6 });
  }
  return at;
}
