import { TURN } from '../../../runtime/drawing/shapes.js';
import { clamp, VECTORS, type Point } from '../../../engine/math.js';
import { alarmClock, flatFrog, frog, star } from '../art/frogs.js';
import { CELL, toField, WHITE } from '../art/picture.js';
import { alongHop } from '../frog.js';
import { laneAt } from '../lanes.js';
import { COLUMNS, HOP_STEPS, INTERLUDES, ROWS } from '../tuning.js';
import type { Cause, Crossing, Frog } from '../types.js';
import { lagOf } from './lanes.js';
import type { Stage } from './stage.js';

const HOP_SWELL = 0.3;
const DEATH_TURNS = 2;
const ARRIVAL_STEPS = 30;

export function isSplash(cause: Cause): boolean {
  return cause === 'water' || cause === 'sunken-turtle';
}

/** A frog that has left the field is shown at its edge. */
export function graveOf({ x, y }: Frog): Point {
  return toField({ x: clamp(x, 0.4, COLUMNS - 0.4), y: Math.min(y, ROWS.verge) });
}

/** The title card hides the verge, so until play begins frogs pose where they can be seen. */
export function isPosing({ frame }: Stage, { steps }: Crossing): boolean {
  return frame.isTitle && steps === 0;
}

function headingOf({ facing }: Frog): number {
  return Math.atan2(VECTORS[facing].y, VECTORS[facing].x);
}

function drawRings({ frame: { pen } }: Stage, { x, y }: Point, age: number, count: number): void {
  pen.strokeStyle = WHITE;
  for (let ring = 0; ring < count; ring++) {
    const spread = clamp(age * 1.4 - ring * 0.2, 0, 1);
    if (spread === 0 || spread === 1) continue;
    pen.lineWidth = 5 * (1 - spread);
    pen.beginPath();
    pen.arc(x, y, 12 + spread * CELL * 0.8, 0, TURN);
    pen.stroke();
  }
}

function drawDeath(stage: Stage, state: Crossing, cause: Cause): void {
  const { alpha, reducedMotion } = stage.frame;
  const age = clamp(1 - (state.interlude + 1 - alpha) / INTERLUDES.death, 0, 1);
  const at = graveOf(state.frog);
  const spin = reducedMotion ? 0 : age * age * DEATH_TURNS * TURN;
  const opacity = Math.min(1, 4 - age * 4);

  if (isSplash(cause)) drawRings(stage, at, age, 3);
  const body = cause === 'time' ? frog('spent', 0) : frog('dazed', 0.5);
  stage.show(cause === 'vehicle' ? flatFrog : body, at, {
    heading: headingOf(state.frog),
    scale: 1 - age * age,
    spin,
    opacity: isSplash(cause) ? 1 - age : 1,
  });
  if (cause === 'time') {
    const ringing = reducedMotion ? 0 : Math.sin(age * 40) / 4;
    stage.show(alarmClock, { x: at.x, y: at.y - CELL * 0.8 }, { spin: ringing, opacity });
  } else if (cause !== 'vehicle' && !isSplash(cause)) {
    for (let index = 0; index < 5; index++) {
      const angle = (index * TURN) / 5 - spin / 2;
      const orbit = { x: at.x + Math.cos(angle) * 28, y: at.y + Math.sin(angle) * 26 };
      stage.show(star, orbit, { opacity });
    }
  }
}

export function drawFrog(stage: Stage, state: Crossing): void {
  if (state.death) return drawDeath(stage, state, state.death);
  if (state.interlude > 0) return;
  if (isPosing(stage, state)) {
    const bank = toField({ x: state.frog.x, y: ROWS.bank - 0.3 });
    return stage.show(frog('player', 1), bank, { heading: headingOf(state.frog) });
  }

  const { hop, riding, hasCompanion, y } = state.frog;
  const lane = laneAt(state, y);
  // It is drawn up to a step ahead, so that a press shows in the very next frame.
  const steps = hop === null ? 0 : Math.min(hop + stage.frame.alpha, HOP_STEPS);
  const at = toField(alongHop(state.frog, steps));
  if (riding) at.x += lane.speed * lagOf(lane, stage) * CELL;
  const lift = Math.sin((steps / HOP_STEPS) * Math.PI);
  const heading = headingOf(state.frog);
  const scale = 1 + lift * HOP_SWELL;
  // A ring spreads from each new frog, to draw the eye back to the verge.
  const arrival = (state.timeLimit - state.frog.clock) / ARRIVAL_STEPS;
  if (arrival < 1 && !stage.frame.reducedMotion) drawRings(stage, at, arrival, 1);
  stage.show(frog('player', Math.round(lift * 2) / 2), at, { heading, scale });
  if (hasCompanion) {
    const back = { x: at.x - Math.cos(heading) * 5, y: at.y - Math.sin(heading) * 5 };
    stage.show(frog('companion', 0), back, { heading, scale: scale * 0.6 });
  }
}
