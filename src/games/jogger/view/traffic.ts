import { fade } from '../../../runtime/drawing/colour.js';
import { ANGLES, box, glow, line, oval, placed, TURN } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import {
  clamp,
  distanceBetween,
  lerpPoint,
  wrap,
  type Direction,
  type Point,
} from '../../../engine/math.js';
import { ALERT, AMBER, SHADOW, WHITE } from '../art/palette.js';
import { paintVehicle, paintWarning } from '../art/vehicles.js';
import { ahead, isHorizontal } from '../streets.js';
import { gateOf } from '../traffic.js';
import { CITY, TRAFFIC, VEHICLES } from '../tuning.js';
import type { Mover, Vehicle } from '../types.js';
import { isBlinkOn, type Scene } from './sprites.js';

/** Room round a vehicle's sprite for its shadow and its brushes. */
const MARGIN = 14;

/** Between steps, unless it has just wrapped round. */
export function positionOf(mover: Mover, alpha: number): Point {
  const { last } = mover;
  return distanceBetween(mover, last) > CITY.size / 2 ? mover : lerpPoint(last, mover, alpha);
}

/** The smallest turn from one heading to another, positive to the right. */
function turnBetween(from: Direction, to: Direction): number {
  return wrap(ANGLES[to] - ANGLES[from] + TURN / 2, TURN) - TURN / 2;
}

function drawLamp(frame: Scene, colour: string, x: number, y: number): void {
  stampCentred(frame, colour, { x, y }, [22], (pen) => {
    glow(pen, [colour, fade(colour, 0.7), fade(colour, 0)], 0, 0, 11);
    oval(pen, WHITE, 0, 0, 2.2);
  });
}

/** Speed lines, brake lights and indicators, about a vehicle that faces right. */
function drawSignals({ kind, speed, braking, turn, heading }: Vehicle, frame: Scene): void {
  const { pen, time, reducedMotion } = frame;
  const [nose, side] = [VEHICLES[kind].length / 2, VEHICLES[kind].width / 2];
  const haste = braking ? 0 : clamp((speed - TRAFFIC.fastestBus * 0.9) / 3, 0, 30);
  pen.fillStyle = '#fffdf5a0';
  for (const lane of haste ? [-0.6, 0, 0.6] : []) {
    const streak = haste * (1 + (reducedMotion ? 0 : 0.3 * Math.sin(time * 14 + lane * 4)));
    pen.fillRect(-nose - 4 - streak, lane * side - 0.8, streak, 1.6);
  }
  // On, off and on again: two flashes in the time that it brakes.
  if (braking && Math.ceil((braking / TRAFFIC.braking) * 3) !== 2) {
    for (const y of [5 - side, side - 5]) drawLamp(frame, ALERT, -nose, y);
  }
  if (turn && !braking && isBlinkOn(frame)) {
    const hand = Math.sign(turnBetween(heading, turn));
    for (const x of [nose - 4, 4 - nose]) drawLamp(frame, AMBER, x, hand * side);
    stampCentred(
      frame,
      `indicator ${hand}`,
      { x: nose - 4, y: hand * (side + 11) },
      [20],
      (art) => {
        const chevron = `M-5 ${-hand * 2}l5 ${hand * 5} 5 ${-hand * 5}`;
        line(art, WHITE, 6, chevron);
        line(art, AMBER, 3.5, chevron);
      },
    );
  }
}

/** Traffic is halted after a finish or a hit. */
export function drawVehicle(vehicle: Vehicle, frame: Scene, isHalted: boolean): void {
  const { kind, heading, waiting, braking, swinging, swungFrom } = vehicle;
  const { pen, palette } = frame;
  const alpha = isHalted ? 1 : frame.alpha;
  if (waiting) return;
  const { length, width } = VEHICLES[kind];
  const at = positionOf(vehicle, alpha);
  const pose = kind === 'sweeper' ? Math.floor(frame.time * 12) % 2 : 0;
  const swing =
    (Math.max(0, swinging - alpha) / TRAFFIC.swinging) * turnBetween(heading, swungFrom);
  const angle = ANGLES[heading] + swing;
  const isFlipping = !isHalted && braking > 0 && braking < TRAFFIC.flipping;
  const flip = isFlipping ? ((braking - alpha) / TRAFFIC.flipping) * 2 - 1 : 1;

  // A vehicle that is turning is its right-facing sprite, rotated.
  const isTurning = swing !== 0 || isFlipping;
  const facing = isTurning ? 'right' : heading;
  const [long, wide] = [length + MARGIN, width + MARGIN];

  function stamp(centre: Point): void {
    const size: [number, number] = isHorizontal(facing) ? [long, wide] : [wide, long];
    stampCentred(frame, `${kind} ${facing} ${pose}`, centre, size, (art) => {
      if (frame.skin?.paintVehicle?.(art, kind, facing)) return;
      const shadow = (): void => box(art, SHADOW, -length / 2, -width / 2, length, width, 7);
      placed(art, 5, 5, shadow, ANGLES[facing]);
      placed(art, 0, 0, () => paintVehicle[kind](art, palette, pose), ANGLES[facing]);
    });
  }

  if (isTurning) placed(pen, at.x, at.y, () => stamp({ x: 0, y: 0 }), angle, flip, 1);
  else stamp(at);
  if (!isHalted) placed(pen, at.x, at.y, () => drawSignals(vehicle, frame), angle, flip, 1);
}

export function drawWarning(vehicle: Vehicle, frame: Scene): void {
  const { waiting, heading } = vehicle;
  if (!waiting || waiting > TRAFFIC.warning) return;
  const nudge = frame.reducedMotion ? 0 : Math.sin(frame.time * 14) * 2.5;
  stampCentred(frame, `warning ${heading}`, ahead(gateOf(vehicle), 14 + nudge), [36], (pen) => {
    placed(pen, 0, 0, () => paintWarning(pen), ANGLES[heading]);
    line(pen, WHITE, 2.8, 'M0-4.5v4m0 4.5v0');
  });
}
