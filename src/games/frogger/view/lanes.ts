import { clamp, wrap, type Point } from '../../../engine/math.js';
import { frog } from '../art/frogs.js';
import { CELL, FIELD, toField, type Picture } from '../art/picture.js';
import { bubbles, crocodile, log, ripple, snake, turtle, wake } from '../art/river.js';
import { isRiver, isSubmerged, middleOf, snakeOn } from '../lanes.js';
import { CLEAR_START, DIVE } from '../tuning.js';
import type { Crossing, Lane, Mover } from '../types.js';
import type { Stage } from './stage.js';
import { drawVehicle } from './vehicle.js';

const RIPPLES_A_LANE = 4;
const RIPPLE_SPACING = 3.5;
/** Ripples drift at this fraction of their lane's speed. */
const RIPPLE_DRIFT = 0.5;

/**
 * The steps by which to draw a lane behind the rules. It comes to whole device pixels, so that a
 * log and its riders never shimmer against each other.
 */
export function lagOf({ speed, offset }: Lane, { frame }: Stage): number {
  const pixels = CELL * frame.scale;
  const shown = Math.round((offset + speed * (frame.alpha - 1)) * pixels) / pixels;
  return speed && (shown - offset) / speed;
}

/** From 0, afloat, to 1, about to go under or just back. */
function depthOf(dive: number): number {
  const sunk = (dive - DIVE.sinking) / (DIVE.under - DIVE.sinking);
  return clamp(Math.min(sunk, (DIVE.done - dive) / (DIVE.done - DIVE.rising)), 0, 1);
}

function drawTurtles(stage: Stage, group: Mover, { x, y }: Point, way: number): void {
  const { length, dive = -1 } = group;
  const depth = depthOf(dive);
  const opacity = isSubmerged(group) ? 0.14 : 1 - depth * 0.35;
  for (let index = 0; index < length; index++) {
    const at = { x: x + (index - (length - 1) / 2) * CELL, y };
    const stroke = stage.sway(5, index);
    stage.show(turtle(stroke), at, { way, opacity, scale: 1 - depth * 0.25 });
    if (dive >= 0 && dive < DIVE.under) stage.show(bubbles(stage.cycle(3, 6)), at);
  }
}

function drawMover(stage: Stage, mover: Mover, at: Point, way: number, steps: number): void {
  const { kind, length, passenger, leftAt } = mover;
  const wriggling = (): Picture => snake(stage.cycle(6, 9));

  if (kind === 'turtles') drawTurtles(stage, mover, at, way);
  else if (kind === 'log') stage.show(log(length), at);
  else if (kind === 'crocodile') stage.show(crocodile(stage.sway(5)), at, { way });
  else if (kind === 'snake') stage.show(wriggling(), at, { way });
  else {
    const opacity = leftAt ? clamp(1 - (steps - leftAt) / CLEAR_START.fading, 0, 1) : 1;
    drawVehicle(stage, kind, at, way, opacity);
  }

  if (passenger === 'companion') {
    const scale = 0.75 + Math.abs(Math.sin(stage.frame.time * 4)) * 0.1;
    stage.show(frog('companion', 0), at, { heading: Math.PI / 2, scale });
  } else if (passenger === 'snake') {
    const { offset, heading } = snakeOn(mover, steps);
    stage.show(wriggling(), { x: at.x + offset * CELL, y: at.y }, { way: heading });
  }
}

function drawRipples(stage: Stage, lane: Lane, row: number, steps: number): void {
  const span = FIELD.width + CELL;
  for (let index = 0; index < RIPPLES_A_LANE; index++) {
    // Each row is staggered against the last, so that the ripples form no grid.
    const start = toField({
      x: (index + row * 0.6) * RIPPLE_SPACING,
      y: row + ((index % 3) - 1) * 0.3,
    });
    const x = wrap(start.x + steps * lane.speed * CELL * RIPPLE_DRIFT, span) - CELL / 2;
    stage.show(ripple(stage.sway(3, index + row)), { x, y: start.y });
  }
}

export function drawLanes(stage: Stage, state: Crossing): void {
  const steps = state.steps + stage.frame.alpha - 1;
  state.lanes.forEach((lane, row) => isRiver(row) && drawRipples(stage, lane, row, steps));
  state.lanes.forEach((lane, y) => {
    const way = Math.sign(lane.speed);
    const lag = lagOf(lane, stage);
    for (const mover of lane.movers) {
      const x = middleOf(lane, mover, lag);
      if (isRiver(y) && !isSubmerged(mover)) {
        const stern = toField({ x: x - (way * mover.length) / 2, y });
        stage.show(wake(stage.cycle(3, 6)), stern, { way });
      }
      drawMover(stage, mover, toField({ x, y }), way, steps);
    }
  });
}
