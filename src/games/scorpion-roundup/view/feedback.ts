import { showBanner, type Banner } from '../../../runtime/drawing/banner.js';
import { shade } from '../../../runtime/drawing/colour.js';
import type { Effects } from '../../../runtime/drawing/effects.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { clamp, type Point } from '../../../engine/math.js';
import { FIELD } from '../tuning.js';
import type { Caught, Hunt, HuntEvent, Types } from '../types.js';
import { colourOf } from './sprites.js';

const STREAK_MILESTONE = 5;
const NOTICE_SIZE = 14;
/** Above the lanes, or below them, so that it hides no scorpion either. */
const BANNER: Banner = { width: FIELD.width, rows: [28, FIELD.height - 22] };
/** It may show at the same time as a level's. */
const ALARM: Banner = { width: FIELD.width, rows: [FIELD.height - 22, 28], size: 26 };

/** Floats words near a point, moved in from the edge as far as their length needs. */
function notice(
  effects: Effects,
  frame: Frame<Types>,
  at: Point,
  message: string,
  ink: string,
): void {
  const margin = Math.min((message.length + 2) * NOTICE_SIZE * 0.33, FIELD.width / 2);
  const x = clamp(at.x, margin, FIELD.width - margin);
  effects.float(frame, { x, y: at.y - 22 }, message, NOTICE_SIZE, ink);
}

function celebrate(effects: Effects, frame: Frame<Types>, event: Caught, streak: number): void {
  const { scorpion, isRefund } = event;
  const { text } = frame;
  const colour = colourOf(scorpion, frame);
  const isMilestone = streak % STREAK_MILESTONE === 0;
  const praise = isMilestone ? text('streakNotice', { streak }) : `+${text(1)}`;
  notice(effects, frame, scorpion, isRefund ? text('refundNotice') : praise, shade(colour, 0.5));
}

/** Answers an event with words. */
export function react(effects: Effects, frame: Frame<Types>, event: HuntEvent, hunt: Hunt): void {
  const { palette, text } = frame;
  if (event.type === 'caught') celebrate(effects, frame, event, hunt.streak);
  if (event.type === 'escaped') {
    notice(effects, frame, event.scorpion, text('escapeNotice'), palette.warning);
  }
  if (event.type === 'missed' && hunt.net.misses > 1) {
    notice(effects, frame, hunt.net, text('missNotice'), palette.warning);
  }
  if (event.type === 'swarmed')
    showBanner(effects, frame, ALARM, text('swarmBanner'), palette.hazard);
  if (event.type === 'levelUp') {
    showBanner(effects, frame, BANNER, text('levelBanner', { level: event.level }), palette.moon);
  }
}
