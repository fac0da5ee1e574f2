import type { Pen } from '../../../runtime/drawing/canvas.js';
import { box, downward, placed } from '../../../runtime/drawing/shapes.js';
import type { Dressed, Frame } from '../../../runtime/drawing/view.js';
import type { Point } from '../../../engine/math.js';
import { MIDDLE, type Picture } from '../art/picture.js';
import type { Types } from '../types.js';
import type { Painters } from './skin.js';

/** What is laid over the daylight colours, by level: evening, dusk, twilight and night. */
const SKIES: Record<number, string> = {
  3: '#ff4f6a1f',
  4: '#7a2a7048',
  5: '#32196870',
  6: '#080c3a94',
};
const NIGHT_LEVEL = 6;
/** What the frog must dodge or land on takes less of the night than the ground does. */
const SOLID_DIMMING = 0.5;
const FIRST_LIT_LEVEL = 4;
const PICTURE_HEIGHT = 52;

export interface Pose {
  /** Where its front points, as an angle. Each angle is painted apart, to keep the light in place. */
  heading?: number;
  /** Negative mirrors it, to face left. */
  way?: number;
  /** These three are applied to the finished picture, and may change freely. */
  scale?: number;
  spin?: number;
  opacity?: number;
}

/** Puts pictures on one frame, in the light of one level. */
export interface Stage {
  frame: Frame<Types>;
  isLit: boolean;
  /** What is laid over the daylight colours, or nothing. */
  sky: string;
  spriteOf(picture: Picture, heading: number, way: number): HTMLCanvasElement;
  show(picture: Picture, at: Point, pose?: Pose): void;
  /** Counts from 0 to `frames - 1` and round again, `rate` times a second. */
  cycle(frames: number, rate: number): number;
  /** Swings 2, 1, 0, 1 and round again, `rate` moves a second. */
  sway(rate: number, phase?: number): number;
}

/** Lights what has been painted from above, and puts its shadow behind it. */
function makeSolid(pen: Pen, width: number, height: number, scale: number): void {
  const light = ['#fffdf530', '#fffdf500', '#0b0a2400', '#0b0a2440'];
  pen.globalCompositeOperation = 'source-atop';
  box(pen, downward(pen, height / 2 - 15, height / 2 + 15, light), 0, 0, width, height);
  pen.resetTransform();
  pen.globalCompositeOperation = 'destination-over';
  pen.shadowColor = '#0b0a2459';
  pen.shadowOffsetX = 2 * scale;
  pen.shadowOffsetY = 3 * scale;
  pen.drawImage(pen.canvas, 0, 0);
}

function paintTinted(pen: Pen, byDay: HTMLCanvasElement, tint: string, isFlat?: boolean): void {
  pen.resetTransform();
  pen.drawImage(byDay, 0, 0);
  pen.globalCompositeOperation = 'source-atop';
  pen.globalAlpha = isFlat ? 1 : SOLID_DIMMING;
  box(pen, tint, 0, 0, byDay.width, byDay.height);
}

export function createStage(frame: Dressed<Types, Painters>, level: number): Stage {
  const sky = SKIES[Math.min(level, NIGHT_LEVEL)] ?? '';

  function spriteOf(
    picture: Picture,
    heading: number,
    way: number,
    tint = picture.isBright ? '' : sky,
  ): HTMLCanvasElement {
    const { width, height = PICTURE_HEIGHT, isFlat } = picture;
    return frame.sprite(`${picture.key} ${heading} ${way}${tint}`, width, height, (pen) => {
      // Tinting a copy keeps a change of level from painting everything again.
      if (tint) return paintTinted(pen, spriteOf(picture, heading, way, ''), tint, isFlat);
      const paint = frame.skin?.painterOf?.(picture, heading) ?? picture.paint;
      placed(pen, width / 2, height / 2, () => paint(pen, frame.palette), heading, way, 1);
      if (!isFlat) makeSolid(pen, width, height, frame.scale);
    });
  }

  return {
    frame,
    sky,
    spriteOf,
    isLit: level >= FIRST_LIT_LEVEL,
    cycle: (frames, rate) => Math.floor(frame.time * rate) % frames,
    // In the first picture all have one pose, so that fewer are painted as the game mounts.
    sway: (rate, phase = 0) =>
      Math.abs((Math.floor(frame.time && frame.time * rate + phase) % 4) - 2),

    show(picture, { x, y }, { heading = 0, way = 1, scale = 1, spin = 0, opacity = 1 } = {}) {
      const { pen } = frame;
      const { width, height = PICTURE_HEIGHT } = picture;
      if (!opacity || Math.abs(x - MIDDLE.x) > MIDDLE.x + width / 2) return;
      const sprite = spriteOf(picture, heading, way);
      if (opacity < 1) pen.globalAlpha = opacity;
      if (scale === 1 && spin === 0) frame.stamp(sprite, x - width / 2, y - height / 2);
      else {
        const draw = (): void => pen.drawImage(sprite, -width / 2, -height / 2, width, height);
        placed(pen, x, y, draw, spin, scale);
      }
      if (opacity < 1) pen.globalAlpha = 1;
    },
  };
}
