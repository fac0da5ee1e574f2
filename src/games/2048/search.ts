import { DIRECTIONS, times, type Direction } from '../../engine/math.js';
import { linesToward, sizeOf, type Cells } from './board.js';

/** A board of exponents: 0 is empty, 1 is a 2, 2 is a 4. */
type Ranks = Uint8Array;

const WEIGHTS = { empty: 270, merge: 700, disorder: 47, bulk: 11 };
const LOST = -1e12;
/** A line of chance tiles less likely than this is judged as it stands. */
const LEAST_LIKELIHOOD = 0.004;
/** On a roomy board only this many places for the new tile are tried. */
const MAX_PLACES = 6;

const MAX_RANK = 64;
const DISORDER_COST = times(MAX_RANK, (rank) => rank * rank * rank * rank * WEIGHTS.disorder);
const BULK_COST = times(MAX_RANK, (rank) => rank * rank * rank * Math.sqrt(rank) * WEIGHTS.bulk);

/** The same move as the board's `slide`, without the bookkeeping. Returns whether anything moved. */
export function slideRanks(from: Ranks, into: Ranks, lines: number[][]): boolean {
  let moved = false;
  into.fill(0);
  for (const line of lines) {
    let placed = 0;
    let open = 0;
    for (let step = 0; step < line.length; step++) {
      const rank = from[line[step] as number] as number;
      if (!rank) continue;
      if (rank === open) {
        into[line[placed - 1] as number] = rank + 1;
        open = 0;
        moved = true;
      } else {
        moved ||= placed !== step;
        into[line[placed++] as number] = open = rank;
      }
    }
  }
  return moved;
}

/** Likes room, equal neighbours, and lines that only rise or only fall. */
function judge(ranks: Ranks, lines: number[][]): number {
  let worth = 0;
  for (const line of lines) {
    let [rising, falling, lastTile] = [0, 0, 0];
    let previousCost = DISORDER_COST[ranks[line[0] as number] as number] as number;
    for (const cell of line) {
      const rank = ranks[cell] as number;
      const cost = DISORDER_COST[rank] as number;
      if (cost > previousCost) rising += cost - previousCost;
      else falling += previousCost - cost;
      previousCost = cost;
      if (rank === 0) worth += WEIGHTS.empty;
      else {
        if (rank === lastTile) worth += WEIGHTS.merge * 2;
        worth -= BULK_COST[rank] as number;
        lastTile = rank;
      }
    }
    worth -= Math.min(rising, falling);
  }
  return worth;
}

/** Expectimax over what could come next. It is given only the tiles, never the random stream. */
export function bestMove(cells: Cells, chanceOfFour: number): Direction | undefined {
  const size = sizeOf(cells);
  const linesByMove = DIRECTIONS.map((direction) => linesToward(direction, size));
  const rowsAndColumns = [...linesToward('left', size), ...linesToward('up', size)];
  const lookAhead = size > 5 ? 1 : size > 4 ? 2 : 3;
  const scratch = times(lookAhead + 1, () => new Uint8Array(cells.length));

  function worthOfMove(ranks: Ranks, lines: number[][], depth: number, likelihood: number): number {
    const after = scratch[depth] as Ranks;
    if (!slideRanks(ranks, after, lines)) return -Infinity;
    if (depth === lookAhead || likelihood < LEAST_LIKELIHOOD) return judge(after, rowsAndColumns);

    const empty: number[] = [];
    for (let cell = 0; cell < after.length; cell++) if (!after[cell]) empty.push(cell);
    const places = Math.min(empty.length, MAX_PLACES);
    let total = 0;
    for (let place = 0; place < places; place++) {
      const cell = empty[Math.floor((place * empty.length) / places)] as number;
      for (let rank = 1; rank <= 2; rank++) {
        const chance = (rank === 2 ? chanceOfFour : 1 - chanceOfFour) / places;
        after[cell] = rank;
        let best = LOST;
        for (const next of linesByMove) {
          best = Math.max(best, worthOfMove(after, next, depth + 1, (likelihood * chance) / 2));
        }
        total += best * chance;
      }
      after[cell] = 0;
    }
    return total;
  }

  const ranks = Uint8Array.from(cells, (value) => (value ? value.toString(2).length - 1 : 0));
  const worths = linesByMove.map((lines) => worthOfMove(ranks, lines, 0, 1));
  const best = Math.max(...worths);
  return best === -Infinity ? undefined : DIRECTIONS[worths.indexOf(best)];
}
