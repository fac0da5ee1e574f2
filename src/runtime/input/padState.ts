import { fromTilt, toTilt } from '../../engine/tilt.js';
import { directionOf, type Direction, type Point } from '../../engine/math.js';
import type { PadReading } from './pads.js';

const DEAD_ZONE = 0.25;
/** A stick presses a direction past the first tilt, and lets go below the second. */
const PRESS_TILT = 0.55;
const RELEASE_TILT = 0.35;
export const DPAD: Record<number, Direction> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };

/** A button's number, or a direction of the d-pad or the left stick. */
export type PadButton = number | Direction;

export interface PadState {
  down: PadButton[];
  /** Since the reading before. What was down before polling began was meant for something else. */
  pressed: PadButton[];
  leftStick: Point;
  rightStick: Point;
}

function readStick(pads: PadReading[], firstAxis: number): Point {
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    if (Math.hypot(x, y) > DEAD_ZONE) return fromTilt(toTilt({ x, y }));
  }
  return { x: 0, y: 0 };
}

/** Reads all connected pads as one. */
export function readPads(pads: PadReading[], before: PadState | null): PadState {
  const down = pads.flatMap(({ buttons }) =>
    buttons.flatMap((pressed, index) => (pressed ? [DPAD[index] ?? index] : [])),
  );
  const leftStick = readStick(pads, 0);
  const direction = directionOf(leftStick.x, leftStick.y);
  const needed = before?.down.includes(direction) ? RELEASE_TILT : PRESS_TILT;
  if (Math.hypot(leftStick.x, leftStick.y) > needed) down.push(direction);
  const pressed = down.filter((button) => before && !before.down.includes(button));
  return { down, pressed, leftStick, rightStick: readStick(pads, 2) };
}
