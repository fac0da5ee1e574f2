import { DIRECTIONS, type Direction } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { gained, type Standing } from './runs.js';
import { hopsTo, isHorizontal, nextJunction, OPPOSITE, openJunctions, pointOf } from './streets.js';
import { CITY } from './tuning.js';
import type { City, Junction, Pose } from './types.js';

/** Which of the five lines are through streets. Every choice leaves an inner line for the park. */
const TWO_THROUGH = ['-+-+-', '+--+-', '-+--+'];
const THREE_THROUGH = ['+-+-+', '-++-+', '+-++-'];

function layLines(hasThree: number, random: Random): [all: number[], through: number[]] {
  const pattern = random.pick(hasThree ? THREE_THROUGH : TWO_THROUGH);
  const lines = CITY.lines.map((line) => line + random.integer(-CITY.unevenness, CITY.unevenness));
  return [lines, lines.filter((_, index) => pattern[index] === '+')];
}

/** Closes a stretch from both ends, and returns a way to open it again. */
function close(city: City, from: Junction, exit: Direction): () => void {
  const to = nextJunction(city, from, exit).junction;
  const before = [from.exits, to.exits] as const;
  from.exits = from.exits.filter((way) => way !== exit);
  to.exits = to.exits.filter((way) => way !== OPPOSITE[exit]);
  return () => ([from.exits, to.exits] = before);
}

/** Nothing is cut off, and there is no dead end to be trapped in. */
function isSound(city: City): boolean {
  const open = openJunctions(city);
  return (
    open.every(({ exits }) => exits.length > 1) &&
    hopsTo(city, open[0] as Junction).size === open.length
  );
}

/** Closes up to `count` stretches of side street, keeping the city sound. */
function closeSideStreets(city: City, count: number, random: Random): Pose[] {
  const stretches = city.junctions.flatMap((from) =>
    from.exits
      .filter((exit) => exit === 'right' || exit === 'down')
      .filter(
        (exit) => !city.gates.some(({ x, y }) => (exit === 'down' ? x === from.x : y === from.y)),
      )
      .map((exit) => ({ from, exit })),
  );
  const closed: Pose[] = [];
  while (closed.length < count && stretches.length > 0) {
    const stretch = random.pick(stretches);
    stretches.splice(stretches.indexOf(stretch), 1);
    const reopen = close(city, stretch.from, stretch.exit);
    if (isSound(city)) closed.push({ ...pointOf(stretch.from), heading: stretch.exit });
    else reopen();
  }
  return closed;
}

/** Starts from a full grid, in which only through streets leave the city, and carves a maze. */
export function planCity(standing: Standing, random: Random): City {
  const [columns, throughColumns] = layLines(gained('throughColumns', standing), random);
  const [rows, throughRows] = layLines(gained('throughRows', standing), random);
  const last = CITY.lines.length - 1;

  const junctions = rows.flatMap((y, row) =>
    columns.map((x, column): Junction => {
      const [across, down] = [throughRows.includes(y), throughColumns.includes(x)];
      const isInward = { up: row > 0, down: row < last, left: column > 0, right: column < last };
      const exits = DIRECTIONS.filter(
        (way) => isInward[way] || (isHorizontal(way) ? across : down),
      );
      return { x, y, exits, throughStreets: Number(across) + Number(down) };
    }),
  );
  const gates = [
    ...throughRows.flatMap((y): Pose[] => [
      { x: 0, y, heading: 'right' },
      { x: CITY.size, y, heading: 'left' },
    ]),
    ...throughColumns.flatMap((x): Pose[] => [
      { x, y: 0, heading: 'down' },
      { x, y: CITY.size, heading: 'up' },
    ]),
  ];
  const park = random.pick(
    junctions.filter(({ exits, throughStreets }) => exits.length === 4 && !throughStreets),
  );

  const city: City = { columns, rows, junctions, gates, works: [], park: pointOf(park) };
  for (const exit of DIRECTIONS) close(city, park, exit);
  city.works = closeSideStreets(city, gained('works', standing), random);
  // Each extra through street has taken the place of some side streets already.
  const extras = gained('throughColumns', standing) + gained('throughRows', standing);
  closeSideStreets(city, CITY.closures - extras - city.works.length, random);
  const tees = junctions.filter(({ exits }) => exits.length === 3).length;
  return tees < CITY.leastTJunctions ? planCity(standing, random) : city;
}
