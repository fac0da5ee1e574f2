import { ANGLES, TURN } from '../../../runtime/drawing/shapes.js';
import { clamp, type Point } from '../../../engine/math.js';
import { alarmClock, flatFrog, star } from '../art/deaths.js';
import { frog } from '../art/frogs.js';
import { CELL, toField, WHITE } from '../art/picture.js';
import { COLUMNS, INTERLUDES, ROWS } from '../tuning.js';
import type { Cause, Crossing, Frog } from '../types.js';
import type { Stage } from './stage.js';

const DEATH_TURNS = 2;

export function isSplash(cause: Cause): boolean {
  return cause === 'water' || cause === 'sunken-turtle';
}

/** A frog that has left the field is shown at its edge. */
export function graveOf({ x, y }: Frog): Point {
  return toField({ x: clamp(x, 0.4, COLUMNS - 0.4), y: Math.min(y, ROWS.verge) });
}

export function drawRings(
  { frame: { pen } }: Stage,
  { x, y }: Point,
  age: number,
  count: number,
): void {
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

export function drawDeath(stage: Stage, state: Crossing, cause: Cause): void {
  const { alpha, reducedMotion } = stage.frame;
  const age = clamp(1 - (state.interlude + 1 - alpha) / INTERLUDES.death, 0, 1);
  const at = graveOf(state.frog);
  const spin = reducedMotion ? 0 : age * age * DEATH_TURNS * TURN;
  const opacity = Math.min(1, 4 - age * 4);

  if (isSplash(cause)) drawRings(stage, at, age, 3);
  const body = cause === 'time' ? frog('spent', 0) : frog('dazed', 0.5);
  stage.show(cause === 'vehicle' ? flatFrog : body, at, {
    heading: ANGLES[state.frog.facing],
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
