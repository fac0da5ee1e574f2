import { showBanner, type Banner } from '../../../runtime/drawing/banner.js';
import { caption } from '../../../runtime/drawing/caption.js';
import { shade } from '../../../runtime/drawing/colour.js';
import type { Effects } from '../../../runtime/drawing/effects.js';
import { countdownRing } from '../../../runtime/drawing/shapes.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { clamp, type Point } from '../../../engine/math.js';
import { FIELD, TUNING } from '../tuning.js';
import type { Caught, Hunt, HuntEvent, Types } from '../types.js';
import { colourOf } from './sprites.js';

const STREAK_MILESTONE = 5;
const NOTICE_SIZE = 14;
/** The ring is wide and thick enough to show round a fingertip. */
const RING = { gap: 14, width: 5.4 };
/** Above the lanes, or below them, so that it hides no scorpion either. */
const BANNER: Banner = { width: FIELD.width, rows: [28, FIELD.height - 22] };
/** It may show at the same time as a level's. */
const ALARM: Banner = { width: FIELD.width, rows: [FIELD.height - 22, 28], size: 26 };

/** Moves words in from the edge, as far as their length needs. */
function inSight(message: string, x: number): number {
  const margin = Math.min((message.length + 2) * NOTICE_SIZE * 0.33, FIELD.width / 2);
  return clamp(x, margin, FIELD.width - margin);
}

function notice(
  effects: Effects,
  frame: Frame<Types>,
  at: Point,
  message: string,
  ink: string,
): void {
  effects.float(frame, { x: inSight(message, at.x), y: at.y - 22 }, message, NOTICE_SIZE, ink);
}

/** Shows why the net will not swing, wherever it has been taken since. `at` is where it is drawn. */
export function drawRecovery(frame: Frame<Types>, { difficulty, net }: Hunt, at: Point): void {
  if (!net.recoverySteps) return;
  const { pen, palette, text } = frame;
  const { hoopRadius, recoverySteps } = TUNING[difficulty];
  const radius = hoopRadius + RING.gap;
  const left = net.recoverySteps / (recoverySteps * net.misses);
  countdownRing(pen, palette.warning, at, radius, left, RING.width);
  if (net.misses < 2) return;
  const message = text('missNotice');
  const above = radius + NOTICE_SIZE;
  const y = at.y > above + NOTICE_SIZE ? at.y - above : at.y + above;
  caption(frame, message, { x: inSight(message, at.x), y }, NOTICE_SIZE, palette.warning);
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
  if (event.type === 'swarmed')
    showBanner(effects, frame, ALARM, text('swarmBanner'), palette.hazard);
  if (event.type === 'levelUp') {
    showBanner(effects, frame, BANNER, text('levelBanner', { level: event.level }), palette.moon);
  }
}
