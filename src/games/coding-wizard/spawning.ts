import { distanceBetween, type Point } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { cameraOn, centreOf, isInView, isWalkable, TILE_COUNT, tileAt } from './land.js';
import { BUGS, LEVELS, MAP_TILES, SPECIES, TUNING } from './tuning.js';
import type { Bug, BugKind, World, WorldContext } from './types.js';

const KINDS = Object.keys(SPECIES) as BugKind[];
const LAST = MAP_TILES - 1;
/** A random search gives up after this many tiles. On a real map, about every second one suits. */
const MAX_TRIES = 500;

/** The levels that have added to the bugs' number and pace. */
export function growth({ level }: World): number {
  return Math.min(level, LEVELS.plateau) - 1;
}

export function bossHealth(level: number): number {
  return SPECIES.boss.health * Math.max(1, Math.floor(level / LEVELS.bossEvery));
}

export function createBug(world: World, kind: BugKind, { x, y }: Point, random: Random): Bug {
  const { speed, health, gait } = SPECIES[kind];
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    kind,
    speed: speed * (1 + random.between(-BUGS.speedSpread, BUGS.speedSpread)),
    health: kind === 'boss' ? bossHealth(world.level) : health,
    age: random.integer(0, gait?.period ?? 60),
    reeling: 0,
  };
}

function randomKind({ level }: World, random: Random): BugKind {
  return random.pick(KINDS.filter((kind) => level >= (SPECIES[kind].level ?? Infinity)));
}

function spawn(
  world: World,
  kind: BugKind,
  random: Random,
  pickTile: () => number,
  suits: (at: Point) => boolean,
): boolean {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const tile = pickTile();
    const at = centreOf(tile);
    if (isWalkable(world.land.terrain[tile]) && suits(at)) {
      world.bugs.push(createBug(world, kind, at, random));
      return true;
    }
  }
  return false;
}

/** Adds a bug on land at any of the map's four edges, well out of view. */
export function spawnAtEdge(world: World, random: Random, kind = randomKind(world, random)): void {
  const camera = cameraOn(world.wizard);
  const pickTile = (): number => {
    const along = random.integer(0, LAST);
    const side = random.pick([0, LAST]);
    return random.chance(0.5) ? side * MAP_TILES + along : along * MAP_TILES + side;
  };
  spawn(world, kind, random, pickTile, (at) => !isInView(camera, at, BUGS.respawnMargin));
}

/** Adds bugs at random places on land, at a safe distance from the wizard. */
export function scatterBugs(world: World, count: number, random: Random): void {
  const { wizard } = world;
  const anywhere = (): number => random.integer(0, TILE_COUNT - 1);
  const onShow = (): number =>
    tileAt(wizard) + random.integer(-2, 2) * MAP_TILES + random.integer(-7, 8);
  const isSafe = (at: Point): boolean => distanceBetween(at, wizard) >= BUGS.safeDistance;
  for (let index = 0; index < count; index++) {
    const kind = randomKind(world, random);
    // A view that is nearly all water may have no place to offer.
    const isShown = index < BUGS.onShow && spawn(world, kind, random, onShow, isSafe);
    if (!isShown) spawn(world, kind, random, anywhere, isSafe);
  }
}

/** The bugs that a run begins with. */
export function populate(world: World, random: Random): void {
  world.bugs = [];
  scatterBugs(world, TUNING[world.difficulty].bugs + growth(world) * LEVELS.extraBugs, random);
  if (world.level % LEVELS.bossEvery === 0) spawnAtEdge(world, random, 'boss');
}

/** Mites are born where their parent stands, and take a moment to find their feet. */
export function hatch(world: World, parent: Bug, random: Random): void {
  for (let count = 0; count < BUGS.brood; count++) {
    const mite = createBug(world, 'mite', parent, random);
    mite.reeling = BUGS.hatchSteps;
    world.bugs.push(mite);
  }
}

export function killsFor(level: number): number {
  return LEVELS.kills + (level - 1) * LEVELS.extraKills;
}

export function levelUp(world: World, { random, emit }: WorldContext): void {
  const level = ++world.level;
  world.killsToLevel = killsFor(level);
  emit({ type: 'levelUp', level });
  if (level <= LEVELS.plateau) {
    for (let count = 0; count < LEVELS.extraBugs; count++) spawnAtEdge(world, random);
  }
  if (level % LEVELS.bossEvery === 0) {
    spawnAtEdge(world, random, 'boss');
    emit({ type: 'bossArrived' });
  }
}
