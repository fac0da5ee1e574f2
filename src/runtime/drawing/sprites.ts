import type { Point } from '../../engine/math.js';
import type { Text } from '../text.js';
import type { Pen } from './canvas.js';
import type { Frame } from './view.js';

/** The part of a frame that is the same in every game. */
export type AnyFrame = Omit<Frame, 'palette' | 'display' | 'text'> & { text: Text<never> };

/** Stamps a picture that is painted once, about the origin. With no height it is square. */
export function stampCentred(
  frame: Pick<Frame, 'sprite' | 'stamp'>,
  key: string,
  { x, y }: Point,
  [width, height = width]: [number, number?],
  paint: (pen: Pen) => void,
): void {
  const sprite = frame.sprite(key, width, height, (pen) => {
    pen.translate(width / 2, height / 2);
    paint(pen);
  });
  frame.stamp(sprite, x - width / 2, y - height / 2);
}
