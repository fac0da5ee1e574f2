import { VECTORS, type Direction, type Point } from '../../engine/math.js';
import { CITY } from './tuning.js';
import type { City, Junction, Pose } from './types.js';

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function isHorizontal(heading: Direction): boolean {
  return heading === 'left' || heading === 'right';
}

export function pointOf({ x, y }: Point): Point {
  return { x, y };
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
  const row = city.rows.indexOf(y);
  return column < 0 || row < 0 ? undefined : city.junctions[row * city.columns.length + column];
}

/** The first junction beyond a point on a street, round the edge of the city if need be. */
export function nextJunction(
  city: City,
  from: Point,
  heading: Direction,
): { junction: Junction; distance: number } {
  const { x, y } = VECTORS[heading];
  let distance = Infinity;
  let nearest = 0;
  for (const line of x ? city.columns : city.rows) {
    const offset = (line - from.x) * x + (line - from.y) * y;
    const gap = offset > 0 ? offset : offset + CITY.size;
    if (gap < distance) {
      distance = gap;
      nearest = line;
    }
  }
  const to = x ? { x: nearest, y: from.y } : { x: from.x, y: nearest };
  return { junction: junctionAt(city, to) as Junction, distance };
}

/** Brings a point that has crossed an edge of the city in at the opposite one. */
export function wrapped({ x, y }: Point): Point {
  const { size } = CITY;
  return { x: x - Math.floor(x / size) * size, y: y - Math.floor(y / size) * size };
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
