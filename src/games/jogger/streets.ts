import { magnitude, VECTORS, wrap, type Direction, type Point } from '../../engine/math.js';
import { CITY } from './tuning.js';
import type { City, Junction, Pose } from './types.js';

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function isHorizontal(heading: Direction): boolean {
  return VECTORS[heading].x !== 0;
}

export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function apart(a: Point, b: Point): number {
  return magnitude(a.x - b.x, a.y - b.y);
}

export function ahead({ x, y, heading }: Pose, distance: number): Point {
  return { x: x + VECTORS[heading].x * distance, y: y + VECTORS[heading].y * distance };
}

/** `items` must not be empty. */
export function least<Item>(items: Item[], cost: (item: Item) => number): Item {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

export function junctionAt(city: City, { x, y }: Point): Junction | undefined {
  const column = city.columns.indexOf(x);
  return column < 0 ? undefined : city.junctions[city.rows.indexOf(y) * city.rows.length + column];
}

/** The first junction beyond a point on a street, round the edge of the city if need be. */
export function nextJunction(
  city: City,
  from: Point,
  heading: Direction,
): { junction: Junction; distance: number } {
  const [axis, lines] = isHorizontal(heading)
    ? (['x', city.columns] as const)
    : (['y', city.rows] as const);
  const sign = VECTORS[heading][axis];
  const to = pointOf(from);
  let distance = Infinity;
  for (const line of lines) {
    const offset = (line - from[axis]) * sign;
    const gap = offset > 0 ? offset : offset + CITY.size;
    if (gap < distance) {
      distance = gap;
      to[axis] = line;
    }
  }
  return { junction: junctionAt(city, to) as Junction, distance };
}

export function wrapped({ x, y }: Point): Point {
  return { x: wrap(x, CITY.size), y: wrap(y, CITY.size) };
}

/** How many stretches of street lie between `goal` and each junction that can reach it. */
export function hopsTo(city: City, goal: Junction): Map<Junction, number> {
  const hops = new Map([[goal, 0]]);
  for (const [junction, count] of hops) {
    for (const exit of junction.exits) {
      const next = nextJunction(city, junction, exit).junction;
      if (!hops.has(next)) hops.set(next, count + 1);
    }
  }
  return hops;
}

export function openJunctions(city: City): Junction[] {
  return city.junctions.filter(({ exits }) => exits.length > 0);
}
