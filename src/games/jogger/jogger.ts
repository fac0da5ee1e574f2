import { distanceBetween, type Direction } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import {
  ahead,
  isHorizontal,
  junctionAt,
  nextJunction,
  openJunctions,
  pointOf,
  wrapped,
} from './streets.js';
import { CITY, JOGGER } from './tuning.js';
import type { City, Jog, Junction, Runner } from './types.js';

/** The jogger starts where no bus goes, and high enough to be seen above the title card. */
export function placeJogger(city: City, random: Random): Runner {
  const start = random.pick(
    openJunctions(city).filter(({ y, throughStreets }) => !throughStreets && y < CITY.size / 3),
  );
  return {
    ...pointOf(start),
    last: pointOf(start),
    heading: 'down',
    turn: null,
    isMoving: false,
    junction: city.junctions.indexOf(start),
  };
}

/** In px a step. */
export function paceOf({ powers }: Jog): number {
  return (JOGGER.speed * (powers.shoes ? JOGGER.shoesBoost : 1)) / STEPS_PER_SECOND;
}

/** Turns back at once, turns at a corner only just missed, or else saves the turn for later. */
export function steer(city: City, jogger: Runner, direction: Direction): void {
  const corner = city.junctions[jogger.junction] as Junction;
  jogger.turn = direction;
  if (junctionAt(city, jogger)) return;
  if (isHorizontal(direction) === isHorizontal(jogger.heading)) {
    jogger.heading = direction;
    jogger.turn = null;
  } else if (
    corner.exits.includes(direction) &&
    distanceBetween(jogger, corner) <= JOGGER.lateTurn
  ) {
    Object.assign(jogger, pointOf(corner));
  }
}

/** Runs up to `distance` along the streets, and returns the ground really covered. */
export function stride(city: City, jogger: Runner, distance: number): number {
  let left = distance;
  while (left > 0) {
    const here = junctionAt(city, jogger);
    if (here) {
      jogger.junction = city.junctions.indexOf(here);
      if (jogger.turn && here.exits.includes(jogger.turn)) {
        jogger.heading = jogger.turn;
        jogger.turn = null;
        jogger.isMoving = true;
      } else if (!jogger.isMoving || !here.exits.includes(jogger.heading)) {
        jogger.turn = null;
        jogger.isMoving = false;
        break;
      }
    }
    const next = nextJunction(city, jogger, jogger.heading);
    const { x, y } = left < next.distance ? wrapped(ahead(jogger, left)) : next.junction;
    jogger.x = x;
    jogger.y = y;
    left -= Math.min(left, next.distance);
  }
  return distance - left;
}
