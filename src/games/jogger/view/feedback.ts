import { showBanner, type Banner } from '../../../runtime/drawing/banner.js';
import type { Effects } from '../../../runtime/drawing/effects.js';
import { clamp, type Point } from '../../../engine/math.js';
import { labelFor } from '../hud.js';
import { CITY } from '../tuning.js';
import type { Jog, JogEvent } from '../types.js';
import type { Scene } from './sprites.js';

export const BANNER: Banner = { width: CITY.size, rows: [CITY.size * 0.12, CITY.size * 0.58] };
/** How near the edge a floating word may be centred. */
const WORD_MARGIN = 60;

/** Where a word starts to rise from, so that it neither hides the jogger nor leaves the city. */
function inSight({ x, y }: Point): Point {
  const lift = y < WORD_MARGIN * 1.5 ? -WORD_MARGIN : WORD_MARGIN / 2;
  return { x: clamp(x, WORD_MARGIN, CITY.size - WORD_MARGIN), y: y - lift };
}

/** Answers an event with words. */
export function react(effects: Effects, event: JogEvent, { chain }: Jog, frame: Scene): void {
  const { palette, text } = frame;

  const label = labelFor(event);
  if (label && 'at' in event && event.at) effects.float(frame, inSight(event.at), text(label), 18);
  else if (label) showBanner(effects, frame, BANNER, text(label));

  if (event.type === 'passed') {
    // Its points rise from the same place, so it starts a line further from the jogger.
    const { x, y } = inSight(event.at);
    const at = {
      x: clamp(x, WORD_MARGIN * 1.5, CITY.size - WORD_MARGIN * 1.5),
      y: y + Math.sign(y - event.at.y) * 22,
    };
    effects.float(frame, at, text('closeCall', { chain }), 18);
  }
  if (event.type === 'score' && event.at) {
    effects.float(frame, inSight(event.at), `+${text(event.delta)}`, 18, palette.bus);
  }
}
