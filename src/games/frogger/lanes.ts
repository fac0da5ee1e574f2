import { wrap } from '../../engine/math.js';
import {
  COLUMNS,
  DIVE,
  FOOTHOLD,
  FROG_REACH,
  JAWS_LENGTH,
  LOG_SNAKE,
  LOOP,
  ROWS,
} from './tuning.js';
import type { Cause, Crossing, Lane, Mover } from './types.js';

// `ahead` looks that many steps into the future, for the bot, or a fraction back, for the view.

/** How much of the loop is out of sight on each side. */
const WINGS = (LOOP - COLUMNS) / 2;

export function laneAt(state: Crossing, row: number): Lane {
  return state.lanes[row] as Lane;
}

export function isRiver(row: number): boolean {
  return row > ROWS.homes && row < ROWS.bank;
}

export function isOnField(x: number, row: number): boolean {
  return x >= 0 && x <= COLUMNS && row <= ROWS.verge;
}

/** The column of a mover's middle. */
export function middleOf(lane: Lane, mover: Mover, ahead = 0): number {
  const along = mover.at + lane.offset + lane.speed * ahead;
  // This is `wrap` without `%`, which is slow on fractions, in the bot's innermost loop.
  return along - Math.floor(along / LOOP) * LOOP - WINGS;
}

export function isInWings(lane: Lane, mover: Mover): boolean {
  return middleOf(lane, mover) < -mover.length / 2;
}

/** The mover that comes within `reach` of `x`. */
export function moverAt(lane: Lane, x: number, reach: number, ahead = 0): Mover | undefined {
  return lane.movers.find(
    (mover) =>
      Math.abs(x - middleOf(lane, mover, ahead)) < mover.length / 2 + reach && !mover.leftAt,
  );
}

export function isSubmerged({ dive }: Mover, ahead = 0): boolean {
  return dive !== undefined && dive + ahead >= DIVE.under && dive + ahead < DIVE.rising;
}

/** A snake patrols its log from end to end. `offset` is from the log's middle. */
export function snakeOn(log: Mover, steps: number): { offset: number; heading: number } {
  const lap = wrap(steps / LOG_SNAKE.lapSteps, 1) - 0.5;
  const range = log.length - LOG_SNAKE.length;
  return { offset: (Math.abs(lap) * 2 - 0.5) * range, heading: lap < 0 ? -1 : 1 };
}

/** What would hit a frog on the road or the bank. */
export function landPeril(state: Crossing, x: number, row: number, ahead = 0): Cause | null {
  const mover = row >= ROWS.bank && moverAt(laneAt(state, row), x, FROG_REACH, ahead);
  if (!mover) return null;
  return mover.kind === 'snake' ? 'snake' : 'vehicle';
}

/** What would kill a frog that sits at `x` in the river. */
export function riverPeril(state: Crossing, x: number, row: number, ahead = 0): Cause | null {
  const lane = laneAt(state, row);
  const float = moverAt(lane, x, FOOTHOLD, ahead);
  if (!float) return 'water';
  if (isSubmerged(float, ahead)) return 'sunken-turtle';

  const offset = x - middleOf(lane, float, ahead);
  const fromFront = float.length / 2 - offset * Math.sign(lane.speed);
  if (float.kind === 'crocodile' && fromFront < JAWS_LENGTH) return 'crocodile';
  if (float.passenger !== 'snake') return null;
  const fromSnake = Math.abs(offset - snakeOn(float, state.steps + ahead).offset);
  return fromSnake < LOG_SNAKE.length / 2 ? 'snake' : null;
}
