import { clamp, DIRECTIONS, VECTORS, type Point } from '../../engine/math.js';
import { watchValue } from '../equality.js';
import type { Controller, Sticks } from './controls.js';

interface Steering {
  /** The held direction, when it changes. Each axis is -1 to 1, so a diagonal can exceed 1. */
  steer(vector: Point): void;
  /** The right stick, when it changes. */
  aim?(vector: Point): void;
}

const STILL: Point = { x: 0, y: 0 };

function heldDirection(held: string[], stick: Point): Point {
  let { x, y } = stick;
  // A tilted stick also presses a direction, which must not count a second time.
  for (const direction of x || y ? [] : DIRECTIONS) {
    if (!held.includes(direction)) continue;
    x += VECTORS[direction].x;
    y += VECTORS[direction].y;
  }
  return { x: clamp(x, -1, 1), y: clamp(y, -1, 1) };
}

/** A controller's `onHold`, for a game that moves for as long as a direction is held. */
export function steering({ steer, aim }: Steering): Controller['onHold'] {
  const isNewSteer = watchValue(STILL);
  const isNewAim = watchValue(STILL);
  return (held, [left, right]: Sticks = [STILL, STILL]) => {
    const direction = heldDirection(held, left);
    if (isNewSteer(direction)) steer(direction);
    if (isNewAim(right)) aim?.(right);
  };
}
