import type { Point } from '../../engine/math.js';
import { stampCentred, type AnyFrame } from './sprites.js';

export const OUTLINE = '#14122b';

/** Centred bold text with a dark outline, legible on any scene, and squeezed to fit. */
export function caption(
  { pen, font, text }: AnyFrame,
  message: string,
  { x, y }: Point,
  size: number,
  colour = '#fff',
  maxWidth?: number,
): void {
  // A label may have digits of its own, as in "5K".
  const words = message.replace(/\d/g, (digit) => text(+digit));
  pen.font = `800 ${size}px ${font}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4;
  pen.strokeStyle = OUTLINE;
  pen.fillStyle = colour;
  pen.strokeText(words, x, y, maxWidth);
  pen.fillText(words, x, y, maxWidth);
}

/** Outlined text is slow to draw, so this letters a caption once. Use it for a bounded set of words. */
export function stampCaption(
  frame: AnyFrame,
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
