import { caption, OUTLINE } from '../../../runtime/drawing/caption.js';
import { easeOut } from '../../../runtime/drawing/easing.js';
import type { Effects } from '../../../runtime/drawing/effects.js';
import { line, placed, shape, TURN } from '../../../runtime/drawing/shapes.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { clamp, times, type Point } from '../../../engine/math.js';
import { FIELD, tileColour } from '../art.js';
import type { Types } from '../types.js';

const SECONDS = 0.95;
const RADIUS = 66;
const RAYS = 14;
const BURST = `M${times(RAYS * 2, (corner) => {
  const [angle, reach] = [(corner * TURN) / RAYS / 2, RADIUS * (corner % 2 ? 0.76 : 0.94)];
  return [Math.cos(angle) * reach, Math.sin(angle) * reach];
}).join(' ')}z`;

/** A burst with the tile's number. It sits on that tile, so that it hides little else. */
export function cheer(effects: Effects, frame: Frame<Types>, value: number, at: Point): void {
  const { pen, text, palette } = frame;
  const inSight = (along: number): number => clamp(along, RADIUS, FIELD - RADIUS);
  const paintBurst = (): void => {
    line(pen, OUTLINE, 8, BURST);
    line(pen, '#fff', 4, BURST);
    shape(pen, tileColour(value, palette), BURST);
  };
  effects.add(frame, SECONDS, (now, age) => {
    const draw = (): void => {
      placed(pen, 0, 0, paintBurst, now.reducedMotion ? 0 : age / 2);
      caption(now, text('bestTile'), { x: 0, y: -22 }, 16, '#fff', RADIUS * 1.3);
      caption(now, text(value, { useGrouping: false }), { x: 0, y: 11 }, 38, '#fff', RADIUS * 1.4);
    };
    pen.globalAlpha = Math.min(1, 5 - age * 5);
    const swell = now.reducedMotion ? 1 : easeOut(Math.min(1, age * 5));
    placed(pen, inSight(at.x), inSight(at.y), draw, 0, swell);
  });
}
