import type { Pen } from '../../../runtime/drawing/canvas.js';
import { mix, shade } from '../../../runtime/drawing/colour.js';
import type { Dressed, Frame } from '../../../runtime/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import type { Shot, Types } from '../types.js';
import { INK, inksOf, SHADOW } from './colours.js';

/**
 * Rows of pixels, in the letters of `inksOf`. Besides those, `.` is clear, `_` is shadow, `#` is a
 * thin dark line, and `1` and `2` are such lines in one frame of a walk only.
 */
export type Picture = string[];

export function picture(rows: string): Picture {
  return rows.trim().split(/\s+/);
}

/** Completes a left half. The right legs are out of step with the left. */
export function mirrored(half: string): Picture {
  const otherLeg = (leg: string): string => (leg === '1' ? '2' : '1');
  return picture(half).map((row) => row + reversed(row).replace(/[12]/g, otherLeg));
}

function reversed(row: string): string {
  return [...row].reverse().join('');
}

export interface Pose {
  /** 0 or 1. */
  step?: number;
  isFlipped?: boolean;
  /** Washes the whole picture toward a colour. */
  tint?: string;
}

/** What draws the host's pictures. Each returns whether it has taken the place of ours. */
export interface Painters {
  drawInstead(frame: Frame<Types>, name: string, feet: Point, pose: Pose): boolean;
  drawFireball(frame: Frame<Types>, at: Point, shot: Shot): boolean;
}

/** Paints in art pixels, with the edges of each on whole device pixels. */
export type Plot = (colour: string, x: number, y: number) => void;

const keys: Record<string, string[]> = {};

/** A frame has dozens of pictures, and a key that is spelt afresh must be hashed afresh. */
export function keyOf(name: string, variant: number): string {
  return ((keys[name] ??= [])[variant] ??= `${name} ${variant}`);
}

function pixelSprite(
  frame: Frame<Types>,
  key: string,
  width: number,
  height: number,
  paint: (plot: Plot) => void,
): HTMLCanvasElement {
  return frame.sprite(key, width, height, (pen: Pen) => {
    const edge = (at: number): number => Math.round(at * frame.scale);
    pen.resetTransform();
    let last = '';
    paint((colour, x, y) => {
      if (colour !== last) pen.fillStyle = last = colour;
      pen.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    });
  });
}

/** Fills whole art pixels, with its edges on whole device pixels. */
export function block(
  { pen, snap }: Frame<Types>,
  colour: string,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  const [left, top] = snap(x, y);
  const [right, bottom] = snap(x + width, y + height);
  pen.fillStyle = colour;
  pen.fillRect(left, top, right - left, bottom - top);
}

function paintPicture(plot: Plot, rows: Picture, inks: Record<string, string>, pose: Pose): void {
  const { step = 0, isFlipped, tint } = pose;
  const shown = isFlipped ? rows.map(reversed) : rows;
  const at = (x: number, y: number): string => shown[y]?.[x] ?? '.';
  // Mixing each pixel's colour afresh would take longer than painting it.
  const tones: Record<string, string> = {};

  function colourAt(x: number, y: number): string | undefined {
    const letter = at(x, y);
    const around = [at(x, y - 1), at(x - 1, y), at(x, y + 1), at(x + 1, y)];
    const ink = inks[letter];
    if (!ink) {
      const isLine = letter === '#' || letter === `${step + 1}`;
      if (isLine || around.some((near) => inks[near])) return INK;
      return letter === '_' ? SHADOW : undefined;
    }
    // A flat detail, such as an eye, does not break up the surface that it is on.
    const [top = 0, left = 0, bottom = 0, right = 0] = around.map(
      (near) => +(near !== letter && !/[A-Z]/.test(near)),
    );
    const light = /[a-z]/.test(letter) ? Math.sign(top + left - bottom - right) : 0;
    return (tones[ink + light] ??= toneOf(ink, light));
  }

  function toneOf(ink: string, light: number): string {
    const lit = shade(ink, light * (light > 0 ? 0.3 : 0.24));
    return tint ? mix(lit, tint, 0.7) : lit;
  }

  for (let y = -1; y <= rows.length; y++) {
    for (let x = -1; x <= (rows[0]?.length ?? 0); x++) {
      const colour = colourAt(x, y);
      if (colour) plot(colour, x + 1, y + 1);
    }
  }
}

/** A picture, outlined and lit. The outline adds an art pixel on each side. */
export function spriteOf(
  frame: Frame<Types>,
  name: string,
  rows: Picture,
  pose: Pose = {},
): HTMLCanvasElement {
  const key = keyOf(name, (pose.step ?? 0) * 2 + (pose.isFlipped ? 1 : 0)) + (pose.tint ?? '');
  return pixelSprite(frame, key, widthOf(rows), rows.length + 2, (plot) =>
    paintPicture(plot, rows, inksOf(frame.palette), pose),
  );
}

const widthOf = (rows: Picture): number => (rows[0]?.length ?? 0) + 2;

/** Draws a picture with the middle of its bottom edge at `x`, `y`. */
export function drawPicture(
  frame: Dressed<Types, Painters>,
  name: string,
  rows: Picture,
  x: number,
  y: number,
  pose: Pose = {},
): void {
  if (frame.skin?.drawInstead?.(frame, name, { x, y }, pose)) return;
  frame.stamp(spriteOf(frame, name, rows, pose), x - (widthOf(rows) >> 1), y - rows.length - 2);
}

/** Draws a disc of art pixels about `x`, `y`. `colourAt` is given the distance from its centre. */
export function drawDisc(
  frame: Frame<Types>,
  name: string,
  radius: number,
  x: number,
  y: number,
  colourAt: (reach: number, left: number, top: number) => string | false | undefined,
): void {
  const sprite = pixelSprite(frame, keyOf(name, radius), radius * 2, radius * 2, (plot) => {
    for (let top = -radius; top < radius; top++) {
      for (let left = -radius; left < radius; left++) {
        const reach = Math.hypot(left + 0.5, top + 0.5);
        const colour = reach <= radius && colourAt(reach, left + 0.5, top + 0.5);
        if (colour) plot(colour, left + radius, top + radius);
      }
    }
  });
  frame.stamp(sprite, x - radius, y - radius);
}
