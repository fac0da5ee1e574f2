export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
/** One of the four ways that an arrow key, a swipe or a d-pad can point. */
export type Direction = (typeof DIRECTIONS)[number];

export const VECTORS: Record<Direction, Readonly<Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function isDirection(value: string): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}

/** The direction that a vector mostly points in. */
export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Wraps into [0, period), negative values included. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Unlike `Math.hypot`, this gives the same bits in every JavaScript engine. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distanceBetween(from: Point, to: Point): number {
  return magnitude(to.x - from.x, to.y - from.y);
}

export function lerpPoint(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/** `[make(0), …, make(count - 1)]` */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
