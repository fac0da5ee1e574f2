import { fade, shade } from '../../../runtime/drawing/colour.js';
import type { Dressed, Frame } from '../../../runtime/drawing/view.js';
import { directionOf, lerp, magnitude, type Point } from '../../../engine/math.js';
import { BUG_PICTURES } from '../art/bugs.js';
import { SHADOW, SPELL_HUES, spellColour, WHITE } from '../art/colours.js';
import { drawDisc, drawPicture, keyOf, type Painters } from '../art/picture.js';
import { LOOT_PICTURES, WARNING } from '../art/things.js';
import { FALLEN_HAT, STAFF, wizardPicture, type WizardStance } from '../art/wizard.js';
import { isCharging, isResting } from '../bugs.js';
import { DURATION, SPECIES } from '../tuning.js';
import type { Body, Bug, Loot, Shot, Types, World } from '../types.js';
import { isUpgrade } from '../upgrades.js';

/** From a body's centre down to its feet. */
const FEET = 6;
const STRIDES: WizardStance[] = ['left', 'standing', 'right', 'standing'];
const STRIDE_STEPS = 7;
const HUE_STEPS = 4;
/** What is about to run out blinks for this long, at two and a half times a second. */
const WARNING_STEPS = 120;
const BLINK_STEPS = 12;

/** Adds what his upgrades and his shield show. He and his staff are given by the middle of their bottom edges. */
export type Outfit = (
  frame: Frame<Types>,
  world: World,
  wizard: Point,
  staff: Point,
  isFlipped: boolean,
) => void;

export function isBlinkedOff(stepsLeft: number): boolean {
  return stepsLeft < WARNING_STEPS && Math.floor(stepsLeft / BLINK_STEPS) % 2 === 1;
}

export function placeOf({ x, y, lastX, lastY }: Body, alpha: number): Point {
  return { x: lerp(lastX, x, alpha), y: lerp(lastY, y, alpha) };
}

export function onGrid({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

function drawShadow(frame: Frame<Types>, radius: number, x: number, y: number): void {
  drawDisc(
    frame,
    'shadow',
    radius,
    x + 1,
    y,
    (_reach, left, top) => magnitude(left, top * 2.4) < radius && SHADOW,
  );
}

function drawGlow(frame: Frame<Types>, hue: number, radius: number, x: number, y: number): void {
  drawDisc(frame, keyOf('glow', hue % SPELL_HUES), radius, x, y, (reach) => {
    const colour = spellColour(frame.palette, hue);
    const part = reach / radius;
    if (part > 0.55) return fade(shade(colour, 0.3), part > 0.8 ? 0.2 : 0.45);
    return part > 0.38 ? colour : shade(colour, part > 0.24 ? 0.55 : 1);
  });
}

export function drawWizard(
  frame: Frame<Types>,
  world: World,
  { x, y }: Point,
  outfit?: Outfit,
): void {
  const { wizard, facing, timers, steps, lives } = world;
  const feet = y + FEET;
  drawShadow(frame, 8, x, feet - 2);
  if (lives === 0) {
    const fall = Math.min(9, (DURATION.dying - timers.dying) >> 1);
    return drawPicture(frame, 'fallen', FALLEN_HAT, x, feet - 9 + fall);
  }

  const direction = directionOf(facing.x, facing.y);
  const side = direction === 'up' ? 'back' : direction === 'down' ? 'front' : 'side';
  const isFlipped = direction === 'left' || direction === 'up';
  const isWalking = wizard.x !== wizard.lastX || wizard.y !== wizard.lastY;
  const stride = isWalking && STRIDES[Math.floor(steps / STRIDE_STEPS) % STRIDES.length];
  const stance = stride || (timers.casting ? 'casting' : 'standing');
  const top = feet - +(stance === 'left' || stance === 'right');
  const tint = isBlinkedOff(timers.invulnerable) ? WHITE : undefined;
  const rows = wizardPicture(side, stance);
  drawPicture(frame, side + stance, rows, x, top, { isFlipped, tint });

  const lift = timers.casting ? 5 : 0;
  const staffX = x + (isFlipped ? -1 : 1) * (lift ? 11 : 9);
  drawPicture(frame, 'staff', STAFF, staffX, top - lift, { isFlipped });
  outfit?.(frame, world, { x, y: top }, { x: staffX, y: top - lift }, isFlipped);
  if (lift) drawGlow(frame, Math.floor(steps / BLINK_STEPS), 6, staffX, top - lift - 14);
}

/** How high a bug is off the ground. */
function altitude(bug: Bug): number {
  const { gait } = SPECIES[bug.kind];
  if (bug.kind === 'moth') return 5 + Math.round(Math.sin(bug.age / 9) * 1.5);
  if (bug.kind !== 'cricket' || !gait || isResting(bug)) return 0;
  const leap = ((bug.age % gait.period) - gait.rest) / (gait.period - gait.rest);
  return Math.round(Math.sin(leap * Math.PI) * 8);
}

export function drawBug(frame: Frame<Types>, world: World, bug: Bug, { x, y }: Point): void {
  const { kind, age } = bug;
  const { radius } = SPECIES[kind];
  const [first, second = first] = BUG_PICTURES[kind];
  const isRushing = isCharging(bug, world.wizard);
  const scuttle = Math.floor(age / (isRushing ? 3 : kind === 'snail' ? 16 : 7)) % 2;
  const step = kind === 'cricket' ? +!isResting(bug) : scuttle;
  const { freeze } = world.timers;
  const ice = freeze && !isBlinkedOff(freeze) ? shade(frame.palette.water, 0.35) : undefined;
  const feet = y + radius + 1;
  drawShadow(frame, radius + 2, x, feet - 2);
  drawPicture(frame, kind, step ? second : first, x, feet - altitude(bug), {
    step,
    isFlipped: world.wizard.x < bug.x,
    tint: bug.reeling && kind !== 'mite' ? WHITE : ice,
  });
  if (kind === 'boss' ? isResting(bug) : isRushing) {
    drawPicture(frame, 'warning', WARNING, x, feet - first.length - 2);
  }
}

export function drawLoot(frame: Frame<Types>, { kind, stepsLeft }: Loot, { x, y }: Point): void {
  const bob = frame.reducedMotion ? 0 : Math.round(Math.sin(stepsLeft / 10) * 1.4);
  drawDisc(frame, 'halo', 10, x, y - 2, (reach) => fade(WHITE, reach > 8 ? 0.2 : 0.4));
  if (isUpgrade(kind) || isBlinkedOff(stepsLeft)) return;
  drawPicture(frame, kind, LOOT_PICTURES[kind], x, y + 4 + bob);
}

/** A glowing head, and a tail of embers in the colours that it has just been. */
export function drawShot(frame: Dressed<Types, Painters>, shot: Shot): void {
  const { x, y } = placeOf(shot, frame.alpha);
  if (frame.skin?.drawFireball?.(frame, { x, y }, shot)) return;
  const hue = Math.floor(shot.age / HUE_STEPS) + SPELL_HUES;
  for (const [stepsAgo, radius] of [
    [3, 3],
    [1.6, 5],
    [0, shot.radius + 3],
  ] as const) {
    if (stepsAgo >= shot.age) continue;
    const at = onGrid({ x: x - shot.velocity.x * stepsAgo, y: y - shot.velocity.y * stepsAgo });
    drawGlow(frame, hue - Math.floor(stepsAgo / 2), radius, at.x, at.y);
  }
}
