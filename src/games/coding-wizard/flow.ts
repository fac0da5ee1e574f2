import { TILE_COUNT } from './land.js';
import { MAP_TILES, SCENT } from './tuning.js';
import type { Land, World } from './types.js';

/** 99/70 is the square root of 2 to four places, and keeps the sums whole. */
const STRAIGHT_COST = 70;
const DIAGONAL_COST = 99;
const UNREACHED = 1e9;

/** Working space, kept so that no search has to make it. */
const costs = /* @__PURE__ */ new Int32Array(TILE_COUNT);
const queue: number[] = [];

/**
 * Points each tile that is less than `limit` from `goal` at the next on a shortest way there. This
 * is the costliest thing that the rules do, and a loop over `WAYS` would double it.
 */
function search({ exits }: Land, flow: number[], goal: number, limit: number): number[] {
  let queued = 0;
  function reach(from: number, offset: number, cost: number): void {
    const tile = from + offset;
    if (cost >= (costs[tile] as number)) return;
    costs[tile] = cost;
    flow[tile] = from;
    queue[queued++] = tile;
  }

  costs.fill(limit);
  reach(goal, 0, 0);
  for (let head = 0; head < queued; head++) {
    const tile = queue[head] as number;
    const open = exits[tile] as number;
    const soFar = costs[tile] as number;
    if (open & 1) reach(tile, -MAP_TILES, soFar + STRAIGHT_COST);
    if (open & 2) reach(tile, MAP_TILES, soFar + STRAIGHT_COST);
    if (open & 4) reach(tile, -1, soFar + STRAIGHT_COST);
    if (open & 8) reach(tile, 1, soFar + STRAIGHT_COST);
    if (open & 16) reach(tile, -MAP_TILES - 1, soFar + DIAGONAL_COST);
    if (open & 32) reach(tile, -MAP_TILES + 1, soFar + DIAGONAL_COST);
    if (open & 64) reach(tile, MAP_TILES - 1, soFar + DIAGONAL_COST);
    if (open & 128) reach(tile, MAP_TILES + 1, soFar + DIAGONAL_COST);
  }
  return flow;
}

/** For each tile, the next on a shortest way to `goal`, or -1 where there is no way. */
export function flowTo(land: Land, goal: number): number[] {
  return search(land, Array<number>(TILE_COUNT).fill(-1), goal, UNREACHED);
}

/** Until their next news, far bugs head for where he has just been, which leads them on to him. */
export function followWizard({ land, flow, steps }: World, tile: number): void {
  if (steps % SCENT.farSteps === 0) search(land, flow, tile, UNREACHED);
  else if (flow[tile] !== tile) search(land, flow, tile, SCENT.nearTiles * STRAIGHT_COST);
}
