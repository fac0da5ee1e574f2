import type { Pen } from './canvas.js';
import { caption } from './caption.js';
import { easeOut } from './easing.js';
import { covers, type Effects } from './effects.js';
import { placed } from './shapes.js';
import type { AnyFrame } from './sprites.js';

export interface Banner {
  /** The width of the playfield. */
  width: number;
  /** Where its middle goes, and where it goes when the player is in the way. Keep them far apart. */
  rows: [first: number, second: number];
  size?: number;
  seconds?: number;
}

const ENTRY_SECONDS = 0.23;
/** In the player's radii. It leaves room for the marker, and to see what is coming. */
const BERTH = 2;

/** Large text across the playfield, such as a level's name. It changes rows to keep off the player. */
export function showBanner(
  effects: Effects,
  frame: AnyFrame,
  { width, rows, size = width / 14, seconds = 1.6 }: Banner,
  message: string,
  colour?: string,
): void {
  const x = width / 2;
  let [y, otherY] = rows;
  let enteredAt = frame.time;

  function letter(pen: Pen): void {
    pen.clearRect(0, 0, width, size * 2);
    caption({ ...frame, pen }, message, { x, y: size }, size, colour, width * 0.9);
  }

  effects.add(frame, seconds, (now, age, player) => {
    if (player && covers(message, size, { x, y }, { ...player, radius: player.radius * BERTH })) {
      [y, otherY] = [otherY, y];
      enteredAt = now.time;
    }
    const entered = Math.min(1, (now.time - enteredAt) / ENTRY_SECONDS);
    const entry = now.reducedMotion ? 1 : easeOut(entered);
    now.pen.globalAlpha = Math.min(entry, 5 - age * 5);
    // Large outlined text is slow to draw, so each kind of banner has one picture, for its latest words.
    const sprite = now.sprite(`banner ${rows} ${size}`, width, size * 2, letter, letter);
    if (entry === 1) return now.stamp(sprite, 0, y - size);
    const draw = (): void => now.pen.drawImage(sprite, -x, -size, width, size * 2);
    placed(now.pen, x, y, draw, 0, 0.8 + 0.2 * entry);
  });
}
