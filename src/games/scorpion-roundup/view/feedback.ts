import { fade, mix, shade } from '../../../runtime/drawing/colour.js';
import { showBanner, type Effects } from '../../../runtime/drawing/effects.js';
import { placed } from '../../../runtime/drawing/shapes.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { clamp, lerp, type Point } from '../../../engine/math.js';
import { JAR } from '../art/gear.js';
import { FIELD } from '../tuning.js';
import type { Caught, Hunt, HuntEvent, Scorpion, Types } from '../types.js';
import { JAR_BASE } from './gear.js';
import { colourOf, stampScorpion } from './sprites.js';

const TOSS = { seconds: 0.55, height: 60 };
const STREAK_MILESTONE = 5;
const NOTICE_SIZE = 14;
const JAR_MOUTH = { x: JAR_BASE.x, y: JAR_BASE.y - JAR.height };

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

function puffSand(effects: Effects, frame: Frame<Types>, { x, y }: Point): void {
  const dust = shade(mix(frame.palette.ground, frame.palette.light, 0.4), 0.5);
  const colours = [fade(dust, 0.5), fade(dust, 0.3)];
  effects.burst(frame, { x, y: y + 8 }, { colours, count: 10, reach: 36, size: 15, fall: -8 });
  effects.burst(frame, { x, y }, { colours: [dust], count: 10, reach: 46, size: 2.5, fall: 18 });
}

function tossIntoJar(effects: Effects, frame: Frame<Types>, scorpion: Scorpion): void {
  if (frame.reducedMotion) return;
  effects.add(frame, TOSS.seconds, ({ pen }, age) => {
    const x = lerp(scorpion.x, JAR_MOUTH.x, age * age);
    const y = lerp(scorpion.y, JAR_MOUTH.y, age * age) - Math.sin(age * Math.PI) * TOSS.height;
    const stamp = (): void => stampScorpion(frame, scorpion, { x: 0, y: 0 }, true);
    placed(pen, x, y, stamp, -age * 7, lerp(1.15, 0.3, age));
  });
}

function celebrate(effects: Effects, frame: Frame<Types>, event: Caught, streak: number): void {
  const { scorpion, isRefund } = event;
  const { text } = frame;
  const colour = colourOf(scorpion, frame);
  const count = scorpion.isGolden ? 30 : 10;
  effects.burst(frame, scorpion, { colours: [colour, '#ffffff'], count, reach: 54, size: 4 });
  tossIntoJar(effects, frame, scorpion);

  const isMilestone = streak % STREAK_MILESTONE === 0;
  const praise = isMilestone ? text('streakNotice', { streak }) : `+${text(1)}`;
  notice(effects, frame, scorpion, isRefund ? text('refundNotice') : praise, shade(colour, 0.5));
}

/** Answers an event with particles, words and shake. */
export function react(effects: Effects, frame: Frame<Types>, event: HuntEvent, hunt: Hunt): void {
  const { palette, text } = frame;
  if (event.type === 'caught' || event.type === 'missed') puffSand(effects, frame, hunt.net);
  if (event.type === 'caught') celebrate(effects, frame, event, hunt.streak);
  if (event.type === 'escaped') {
    const exit = { x: clamp(event.scorpion.x, 0, FIELD.width), y: event.scorpion.y };
    effects.shake(frame, 3);
    effects.burst(frame, exit, { colours: [palette.warning], count: 24, reach: 80, size: 5 });
    notice(effects, frame, exit, text('escapeNotice'), palette.warning);
  }
  if (event.type === 'levelUp') {
    const colours = [palette.hazard, palette.golden, palette.light];
    showBanner(effects, frame, FIELD, text('levelBanner', { level: event.level }), palette.moon);
    effects.burst(frame, JAR_MOUTH, { colours, count: 30, reach: 90, size: 5, seconds: 0.8 });
  }
}
