import { directionOf, distanceBetween, type Direction } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { gained } from './runs.js';
import { hopsTo, least, nextJunction, OPPOSITE, openJunctions } from './streets.js';
import { TRAFFIC, TUNING } from './tuning.js';
import type { Jog, Junction, Vehicle } from './types.js';

export function isLoitering({ loitering, difficulty }: Jog): boolean {
  return loitering >= TUNING[difficulty].patience;
}

function towardJogger({ city, jogger }: Jog, from: Junction, ways: Direction[]): Direction {
  const goal = least(openJunctions(city), (junction) => distanceBetween(junction, jogger));
  const direct = directionOf(jogger.x - from.x, jogger.y - from.y);
  if (from === goal && ways.includes(direct)) return direct;
  const hops = hopsTo(city, goal);
  return least(ways, (way) => hops.get(nextJunction(city, from, way).junction) ?? 0);
}

/** The way that a vehicle will leave a junction. */
export function chooseWay(
  state: Jog,
  { kind, heading }: Vehicle,
  junction: Junction,
  random: Random,
): Direction {
  const ways = junction.exits.filter((way) => way !== OPPOSITE[heading]);
  if (kind === 'bus') {
    // A bus is too long for any corner but the crossing of two through streets.
    const mayTurn = junction.throughStreets === 2 && gained('turningBuses', state);
    return mayTurn && random.chance(TRAFFIC.busTurnChance)
      ? random.pick(ways.filter((way) => way !== heading))
      : heading;
  }
  if (kind === 'car') return random.pick(ways);
  if (isLoitering(state)) return towardJogger(state, junction, ways);
  return ways.includes(heading) ? heading : random.pick(ways);
}
