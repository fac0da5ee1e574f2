import { DIRECTIONS, times, type Direction } from '../../engine/math.js';
import { linesToward, sizeOf, type Cells } from './board.js';

/** A board of exponents: 0 is empty, 1 is a 2, 2 is a 4. */
type Ranks = Uint8Array;
/** Cell indices, one line of the board after another. */
type Lines = Uint8Array;

const WEIGHTS = { empty: 270, pair: 1400, disorder: 47, bulk: 11 };
const LOST = -1e12;
/** On a roomy board only this many places for the new tile are tried. */
const MAX_PLACES = 7;
/** With this few empty cells there is danger, and time to look one move further. */
const CROWDED = 4;

const MAX_RANK = 64;
const DISORDER_COST = Float64Array.from(
  times(MAX_RANK, (rank) => rank * rank * rank * rank * WEIGHTS.disorder),
);
const BULK_COST = Float64Array.from(
  times(MAX_RANK, (rank) => rank * rank * rank * Math.sqrt(rank) * WEIGHTS.bulk),
);

/** The same move as the board's `slide`, without the bookkeeping. Returns whether anything moved. */
export function slideRanks(from: Ranks, into: Ranks, lines: Lines, size: number): boolean {
  let moved = false;
  for (let start = 0; start < lines.length; start += size) {
    let placed = start;
    let open = 0;
    for (let step = start; step < start + size; step++) {
      const rank = from[lines[step] as number] as number;
      if (rank === 0) continue;
      if (rank === open) {
        into[lines[placed - 1] as number] = rank + 1;
        open = 0;
        moved = true;
      } else {
        moved ||= placed !== step;
        into[lines[placed++] as number] = open = rank;
      }
    }
    while (placed < start + size) into[lines[placed++] as number] = 0;
  }
  return moved;
}

/** Likes room, equal neighbours, and lines that only rise or only fall. */
function judge(ranks: Ranks, lines: Lines, size: number): number {
  let worth = 0;
  for (let start = 0; start < lines.length; start += size) {
    let rising = 0;
    let falling = 0;
    let lastTile = 0;
    let previousCost = DISORDER_COST[ranks[lines[start] as number] as number] as number;
    for (let step = start; step < start + size; step++) {
      const rank = ranks[lines[step] as number] as number;
      const cost = DISORDER_COST[rank] as number;
      if (cost > previousCost) rising += cost - previousCost;
      else falling += previousCost - cost;
      previousCost = cost;
      if (rank === 0) worth += WEIGHTS.empty;
      else {
        worth += (rank === lastTile ? WEIGHTS.pair : 0) - (BULK_COST[rank] as number);
        lastTile = rank;
      }
    }
    worth -= Math.min(rising, falling);
  }
  return worth;
}

/** How many new tiles to look past. */
function lookAheadFor(cells: Cells): number {
  const size = sizeOf(cells);
  if (size > 5) return 1;
  return size < 5 && cells.filter((value) => !value).length <= CROWDED ? 3 : 2;
}

/** Expectimax over what could come next. It is given only the tiles, never the random stream. */
export function bestMove(cells: Cells, chanceOfFour: number): Direction | undefined {
  const size = sizeOf(cells);
  const linesOf = (...directions: Direction[]): Lines =>
    Uint8Array.from(directions.flatMap((direction) => linesToward(direction, size).flat()));
  const linesByMove = DIRECTIONS.map((direction) => linesOf(direction));
  const rowsAndColumns = linesOf('left', 'up');
  const lookAhead = lookAheadFor(cells);
  const scratch = times(lookAhead + 1, () => new Uint8Array(cells.length));

  /** Many new tiles slide to the same place, so the same board comes up again and again. */
  const known = times(lookAhead, () => new Map<string, number>());

  function worthOfMove(ranks: Ranks, lines: Lines, depth: number): number {
    const after = scratch[depth] as Ranks;
    if (!slideRanks(ranks, after, lines, size)) return -Infinity;
    if (depth === lookAhead) return judge(after, rowsAndColumns, size);
    const key = Reflect.apply(String.fromCharCode, null, after) as string;
    const worths = known[depth] as Map<string, number>;
    if (!worths.has(key)) worths.set(key, worthBeforeTile(after, depth));
    return worths.get(key) as number;
  }

  function worthBeforeTile(after: Ranks, depth: number): number {
    const empty: number[] = [];
    for (let cell = 0; cell < after.length; cell++) if (after[cell] === 0) empty.push(cell);
    const places = Math.min(empty.length, MAX_PLACES);
    // A 4 is rare, so it is allowed for only as the very next tile, or where it could be fatal.
    const four = depth === 0 || empty.length <= 2 ? chanceOfFour : 0;
    let total = 0;
    for (let place = 0; place < places; place++) {
      const cell = empty[Math.floor((place * empty.length) / places)] as number;
      total += worthWithTile(after, cell, 1, depth) * (1 - four);
      if (four) total += worthWithTile(after, cell, 2, depth) * four;
    }
    return total / places;
  }

  function worthWithTile(ranks: Ranks, cell: number, rank: number, depth: number): number {
    let best = LOST;
    ranks[cell] = rank;
    for (const lines of linesByMove) best = Math.max(best, worthOfMove(ranks, lines, depth + 1));
    ranks[cell] = 0;
    return best;
  }

  const ranks = Uint8Array.from(cells, (value) => (value ? value.toString(2).length - 1 : 0));
  const worths = linesByMove.map((lines) => worthOfMove(ranks, lines, 0));
  const best = Math.max(...worths);
  return best === -Infinity ? undefined : DIRECTIONS[worths.indexOf(best)];
}
