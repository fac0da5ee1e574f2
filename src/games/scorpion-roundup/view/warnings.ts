import { placed } from '../../../runtime/drawing/shapes.js';
import { stampCentred } from '../../../runtime/drawing/sprites.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { clamp } from '../../../engine/math.js';
import { paintSwarmSign, paintWarning, SIGN_RADIUS } from '../art/signs.js';
import { distanceLeft, speedOf } from '../scorpions.js';
import { BODY, FIELD } from '../tuning.js';
import type { Hunt, Scorpion, Types } from '../types.js';

/** A scorpion's way out is marked once it is this close to it in time, and past halfway. */
const WARNING_SECONDS = 1.8;
const WARNING_INSET = 12;
/** A swarm's sign jabs inward by this many px. */
const JAB = 4;

function drawWayOut(frame: Frame<Types>, scorpion: Scorpion, hunt: Hunt): void {
  const { heading, y, isGolden } = scorpion;
  const range = Math.min(speedOf(hunt, scorpion) * WARNING_SECONDS, FIELD.width / 2);
  const urgency = 1 - distanceLeft(scorpion) / range;
  if (isGolden || urgency <= 0) return;
  const x = heading > 0 ? FIELD.width - WARNING_INSET : WARNING_INSET;
  frame.pen.globalAlpha = clamp(urgency * 4, 0, 1);
  stampCentred(frame, `warning ${heading}`, { x, y }, [40], (pen) =>
    placed(pen, 0, 0, () => paintWarning(pen, frame.palette), 0, heading, 1),
  );
  frame.pen.globalAlpha = 1;
}

function drawWayIn(frame: Frame<Types>, scorpion: Scorpion): void {
  const { heading, y, isInSwarm } = scorpion;
  if (!isInSwarm || distanceLeft(scorpion) < FIELD.width + BODY.halfLength * 1.5) return;
  const jab = frame.reducedMotion ? 0 : Math.abs(Math.sin(frame.time * 6)) * JAB;
  const at = { x: FIELD.width / 2 - heading * (FIELD.width / 2 - WARNING_INSET - jab), y };
  stampCentred(frame, `swarm ${heading}`, at, [SIGN_RADIUS * 2], (pen) =>
    placed(pen, 0, 0, () => paintSwarmSign(pen, frame.palette), 0, heading, 1),
  );
}

/** Marks the edges where a scorpion is about to get out, and where a swarm is about to come in. */
export function drawWarnings(hunt: Hunt, frame: Frame<Types>): void {
  for (const scorpion of hunt.scorpions) {
    drawWayOut(frame, scorpion, hunt);
    drawWayIn(frame, scorpion);
  }
}
