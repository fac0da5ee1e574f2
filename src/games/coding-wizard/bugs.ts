import { distanceBetween, type Point } from '../../engine/math.js';
import { award } from '../../engine/events.js';
import { centreOf, isLandAt, isOnMap, tileAt, toward } from './land.js';
import { dropLoot, gainMana } from './loot.js';
import { growth, hatch, levelUp, spawnAtEdge } from './spawning.js';
import {
  BUGS,
  DURATION,
  LEVELS,
  MANA,
  MAP_SIZE,
  POINTS,
  SPECIES,
  TUNING,
  WIZARD,
} from './tuning.js';
import type { Bug, World, WorldContext } from './types.js';

/** Bugs within `BUGS.spacing` of a point all lie in the two by two cells nearest to it. */
const CELL = BUGS.spacing * 2;
/** With a margin on either side. */
const CELLS_IN_A_ROW = Math.ceil(MAP_SIZE / CELL) + 2;
/** A cell remembers only this many bugs, so that the work for each is bounded in any crowd. */
const CELL_CAPACITY = 6;
/** Working space for one step: how many bugs have come to each cell, and the latest of them. */
const arrivals = /* @__PURE__ */ new Uint16Array(CELLS_IN_A_ROW * CELLS_IN_A_ROW);
const tenants = /* @__PURE__ */ new Uint16Array(CELLS_IN_A_ROW * CELLS_IN_A_ROW * CELL_CAPACITY);

export function isResting({ kind, age }: Bug): boolean {
  const { gait } = SPECIES[kind];
  return gait !== undefined && age % gait.period < gait.rest;
}

export function isCharging(bug: Bug, wizard: Point): boolean {
  return bug.kind === 'ant' && distanceBetween(bug, wizard) < BUGS.chargeDistance;
}

function canBeAt({ land }: World, { kind }: Bug, x: number, y: number): boolean {
  return kind === 'moth' ? isOnMap(x, y) : isLandAt(land.terrain, x, y);
}

function shift(world: World, bug: Bug, x: number, y: number): void {
  if (canBeAt(world, bug, bug.x + x, bug.y)) bug.x += x;
  if (canBeAt(world, bug, bug.x, bug.y + y)) bug.y += y;
}

function chase(world: World, bug: Bug, pace: number): void {
  const { wizard, flow } = world;
  const next = flow[tileAt(bug)] ?? -1;
  const goesStraight = bug.kind === 'moth' || next < 0 || flow[next] === next;
  const centre = centreOf(next);
  const goalX = goesStraight ? wizard.x : centre.x;
  const goalY = goesStraight ? wizard.y : centre.y;
  const speed = bug.speed * pace * (isCharging(bug, wizard) ? BUGS.chargeBoost : 1);
  const { x, y } = toward(goalX - bug.x, goalY - bug.y, speed);
  shift(world, bug, x, y);
}

/** There is a margin of one cell, so that the corner beyond a bug at the map's edge is in the grid. */
function cellAt(x: number, y: number): number {
  return (Math.floor(y / CELL) + 1) * CELLS_IN_A_ROW + Math.floor(x / CELL) + 1;
}

function spreadOut(world: World): void {
  const { bugs } = world;
  arrivals.fill(0);
  for (let index = 0; index < bugs.length; index++) {
    const bug = bugs[index] as Bug;
    const corner = cellAt(bug.x - BUGS.spacing, bug.y - BUGS.spacing);
    for (let near = 0; near < 4; near++) {
      const cell = corner + (near & 1) + (near >> 1) * CELLS_IN_A_ROW;
      const count = arrivals[cell] as number;
      for (let nth = Math.max(count - CELL_CAPACITY, 0); nth < count; nth++) {
        const other = bugs[tenants[cell * CELL_CAPACITY + (nth % CELL_CAPACITY)] as number] as Bug;
        const overlap = BUGS.spacing - distanceBetween(bug, other);
        if (overlap <= 0) continue;
        const { x, y } = toward(bug.x - other.x, bug.y - other.y, overlap * BUGS.shove);
        shift(world, bug, x, y);
        shift(world, other, -x, -y);
      }
    }
    const cell = cellAt(bug.x, bug.y);
    tenants[cell * CELL_CAPACITY + ((arrivals[cell] as number)++ % CELL_CAPACITY)] = index;
  }
}

function remove(
  world: World,
  bug: Bug,
  type: 'destroyed' | 'despawned',
  context: WorldContext,
): void {
  bug.health = 0;
  context.emit({ type, kind: bug.kind, at: { x: bug.x, y: bug.y } });
  if (SPECIES[bug.kind].level) spawnAtEdge(world, context.random);
}

export function damage(world: World, bug: Bug, amount: number, context: WorldContext): void {
  const { kind } = bug;
  const at = { x: bug.x, y: bug.y };
  if (bug.health > amount) {
    bug.health -= amount;
    // A boss that could be stopped by a stream of fireballs would never arrive.
    if (kind !== 'boss') bug.reeling = DURATION.reeling;
    context.emit({ type: 'wounded', kind, at });
    return;
  }
  remove(world, bug, 'destroyed', context);
  const reason = kind === 'boss' ? kind : 'bug';
  award(world, POINTS[reason], reason, context, at);
  gainMana(world, MANA.kill);
  dropLoot(world, bug, context.random);
  world.stats.bugs++;
  if (kind === 'boss') world.stats.bosses++;
  if (kind === 'spider') hatch(world, bug, context.random);
  if (--world.killsToLevel === 0) levelUp(world, context);
}

function touch(world: World, bug: Bug, context: WorldContext): void {
  const { timers, wizard } = world;
  // A boss is not got rid of for free: it waits for the protection to end.
  if (bug.kind === 'boss' && (timers.shield || timers.invulnerable)) return;
  if (timers.shield) return damage(world, bug, bug.health, context);
  remove(world, bug, 'despawned', context);
  if (timers.invulnerable) return;

  award(world, POINTS.bitten, 'bitten', context, { x: wizard.x, y: wizard.y });
  context.emit({ type: 'lifeLost', lives: --world.lives, cause: bug.kind });
  timers.invulnerable = DURATION.invulnerable;
  if (world.lives === 0) timers.dying = DURATION.dying;
}

export function moveBugs(world: World, context: WorldContext): void {
  if (world.timers.freeze || world.steps <= DURATION.grace) return;
  const pace = TUNING[world.difficulty].pace * (1 + growth(world) * LEVELS.extraPace);
  for (const bug of world.bugs) {
    if (bug.health === 0) continue;
    if (bug.reeling) {
      bug.reeling--;
      continue;
    }
    const { gait, radius } = SPECIES[bug.kind];
    const wasRestingBoss = bug.kind === 'boss' && isResting(bug);
    bug.age++;
    if (!gait || !isResting(bug)) {
      if (wasRestingBoss && distanceBetween(bug, world.wizard) < BUGS.broodDistance) {
        hatch(world, bug, context.random);
        context.emit({ type: 'hatched' });
      }
      chase(world, bug, pace);
    }
    // Only the inner part of a bug bites, although a spell hits all of it.
    const reach = radius * BUGS.bite + WIZARD.radius;
    if (distanceBetween(bug, world.wizard) < reach) touch(world, bug, context);
  }
  spreadOut(world);
}
