import { TILE_COUNT, WAYS } from './land.js';
import { MAP_TILES, SCENT } from './tuning.js';
import type { Land, World } from './types.js';

const OFFSETS = WAYS.map(({ x, y }) => y * MAP_TILES + x);
/** 99/70 is the square root of 2 to four places, and keeps the sums whole. */
const STRAIGHT_COST = 70;
const DIAGONAL_COST = 99;
const UNREACHED = 1e9;

/** Working space, kept so that no search has to make it. */
const costs = /* @__PURE__ */ new Int32Array(TILE_COUNT);

/**
 * Points each tile that is less than `limit` from `goal` at the next on a shortest way there. This
 * is the costliest thing that the rules do, hence the bare loops.
 */
function search({ exits }: Land, flow: number[], goal: number, limit: number): number[] {
  const queue = [goal];
  costs.fill(limit);
  flow[goal] = goal;
  costs[goal] = 0;
  for (let head = 0; head < queue.length; head++) {
    const tile = queue[head] as number;
    const soFar = costs[tile] as number;
    for (let way = 0, open = exits[tile] as number; open; way++, open >>= 1) {
      const next = tile + (OFFSETS[way] as number);
      const cost = soFar + (way < 4 ? STRAIGHT_COST : DIAGONAL_COST);
      if (open & 1 && cost < (costs[next] as number)) {
        costs[next] = cost;
        flow[next] = tile;
        queue.push(next);
      }
    }
  }
  return flow;
}

/** For each tile, the next on a shortest way to `goal`, or -1 where there is no way. */
export function flowTo(land: Land, goal: number): number[] {
  return search(land, Array<number>(TILE_COUNT).fill(-1), goal, UNREACHED);
}

/**
 * The wizard has stepped onto `goal`. Bugs that are far away can head for where he lately was,
 * since that leads into the part that is fresh.
 */
export function followWizard(world: World, goal: number): void {
  const isWhole = ++world.tilesEntered % SCENT.wholeEvery === 0;
  search(world.land, world.flow, goal, isWhole ? UNREACHED : SCENT.freshTiles * STRAIGHT_COST);
}
