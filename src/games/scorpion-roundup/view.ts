import { onDemand } from '../../runtime/drawing/onDemand.js';
import { placed } from '../../runtime/drawing/shapes.js';
import { stampCentred } from '../../runtime/drawing/sprites.js';
import type { Frame, View } from '../../runtime/drawing/view.js';
import { clamp, lerp, lerpPoint, type Point } from '../../engine/math.js';
import { paintDesert } from './art/desert.js';
import { paintWarning } from './art/gear.js';
import { distanceLeft, speedOf } from './scorpions.js';
import { FIELD } from './tuning.js';
import type { Hunt, Scorpion, Types } from './types.js';
import { brightnessAt, drawJar, drawLight, drawNet, scatterGrains } from './view/gear.js';
import { stampScorpion } from './view/sprites.js';

/** A scorpion's way out is marked once it is this close to it in time, and past halfway. */
const WARNING_SECONDS = 1.8;
const WARNING_INSET = 12;

function drawScorpion(frame: Frame<Types>, scorpion: Scorpion, lamp: Point | undefined): void {
  const at = { x: lerp(scorpion.previousX, scorpion.x, frame.alpha), y: scorpion.y };
  stampScorpion(frame, scorpion, at, false);
  const brightness = lamp && brightnessAt(at, lamp);
  if (!brightness) return;
  frame.pen.globalAlpha = brightness;
  stampScorpion(frame, scorpion, at, true);
  frame.pen.globalAlpha = 1;
}

function drawWarning(frame: Frame<Types>, scorpion: Scorpion, hunt: Hunt): void {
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

export function createView(): View<Types> {
  const loadDecorations = onDemand(() => import('./view/decorations.js'));
  const grains = scatterGrains();
  let swungAt = -Infinity;

  return {
    onEvent(event, hunt, frame) {
      if (event.type === 'caught' || event.type === 'missed') swungAt = frame.time;
      loadDecorations(hunt)?.onEvent(event, hunt, frame);
    },

    draw(hunt, frame) {
      const decorations = loadDecorations(hunt, frame.isTitle);
      const { net, scorpions } = hunt;
      const { alpha, time, palette } = frame;
      const lamp = net.isShown ? lerpPoint(net.previous, net, alpha) : undefined;

      // The desert stays still in a shake, so that no gap opens at its edge.
      const { width, height } = FIELD;
      const desert = frame.sprite('desert', width, height, (pen) => paintDesert(pen, palette));
      frame.stamp(desert, 0, 0);
      decorations?.effects.applyShake?.(frame);

      if (lamp) drawLight(frame, lamp, grains);
      decorations?.drawTracks(scorpions, frame);
      for (const scorpion of scorpions) drawWarning(frame, scorpion, hunt);
      for (const scorpion of scorpions) drawScorpion(frame, scorpion, lamp);
      drawJar(frame, hunt);
      if (lamp) drawNet(frame, hunt, lamp, time - swungAt);
      return decorations?.draw(hunt, frame, lamp);
    },
  };
}
