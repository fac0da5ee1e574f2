import { clamp, type Point, type Size } from '../../engine/math.js';
import { easeOut } from './shapes.js';
import { stampCentred } from './sprites.js';
import type { Frame } from './view.js';

export type AnyFrame = Pick<Frame, 'pen' | 'snap' | 'time' | 'reducedMotion' | 'font'>;

interface Effect {
  born: number;
  seconds: number;
  draw(frame: AnyFrame, age: number): void;
}

const MAX_EFFECTS = 60;
const OUTLINE = '#14122b';

/** Centred bold text with a dark outline, legible on any scene, and squeezed to fit. */
export function caption(
  { pen, font }: AnyFrame,
  message: string,
  { x, y }: Point,
  size: number,
  colour = '#fff',
  maxWidth?: number,
): void {
  pen.font = `800 ${size}px ${font}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4;
  pen.strokeStyle = OUTLINE;
  pen.fillStyle = colour;
  pen.strokeText(message, x, y, maxWidth);
  pen.fillText(message, x, y, maxWidth);
}

/** Outlined text is slow to draw, so this letters a caption once. Use it for a bounded set of words. */
export function stampCaption(
  frame: AnyFrame & Pick<Frame, 'sprite' | 'stamp'>,
  message: string,
  at: Point,
  size: number,
  colour: string,
  maxWidth: number,
): void {
  stampCentred(frame, `${message} in ${size} ${colour}`, at, [maxWidth + size, size * 2], (pen) =>
    caption({ ...frame, pen }, message, { x: 0, y: 0 }, size, colour, maxWidth),
  );
}

/** The short-lived feedback that every game has. Under reduced motion only still text is left. */
export class Effects {
  #effects: Effect[] = [];
  /** Call before drawing the scene. There is none until something has shaken it. */
  applyShake?: (frame: AnyFrame) => void;

  /** Adds an effect of the game's own. `age` runs from 0 to 1, and the pen is restored after it. */
  add(frame: AnyFrame, seconds: number, draw: Effect['draw']): void {
    this.#effects = [...this.#effects.slice(1 - MAX_EFFECTS), { born: frame.time, seconds, draw }];
  }

  /** Text that rises and fades, such as a score. */
  float(frame: AnyFrame, { x, y }: Point, message: string, size: number, colour?: string): void {
    this.add(frame, 0.8, (now, age) => {
      now.pen.globalAlpha = Math.min(1, 3 - age * 3);
      const rise = now.reducedMotion ? 0 : easeOut(age) * size * 1.5;
      caption(now, message, { x, y: y - rise }, size, colour);
    });
  }

  /** Returns whether any effect is still running. */
  draw(frame: AnyFrame): boolean {
    this.#effects = this.#effects.filter(({ born, seconds }) => frame.time - born < seconds);
    for (const { born, seconds, draw } of this.#effects) {
      frame.pen.save();
      draw(frame, (frame.time - born) / seconds);
      frame.pen.restore();
    }
    return this.#effects.length > 0;
  }
}

/** Large text across the upper playfield, such as a level's name. */
export function showBanner(
  effects: Effects,
  frame: AnyFrame,
  field: Size,
  message: string,
  colour?: string,
): void {
  effects.add(frame, 1.6, (now, age) => {
    const entry = now.reducedMotion ? 1 : easeOut(clamp(age * 7, 0, 1));
    now.pen.globalAlpha = Math.min(entry, 5 - age * 5);
    const at = { x: field.width / 2, y: field.height * (0.25 + 0.05 * entry) };
    caption(now, message, at, field.width / 14, colour, field.width * 0.9);
  });
}
