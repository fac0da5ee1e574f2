import { fromTilt, tiltField } from '../../engine/tilt.js';
import { defineRules } from '../../engine/defineRules.js';
import { distanceBetween } from '../../engine/math.js';
import { Random } from '../../engine/random.js';
import { integer } from '../../engine/specs.js';
import { moveBugs } from './bugs.js';
import { flowTo } from './flow.js';
import { ashore, bodyAt, centreOf, TILE_COUNT, tileAt } from './land.js';
import { gatherLoot } from './loot.js';
import { defaultMap, randomMap, START_TILE } from './maps.js';
import { options } from './options.js';
import { killsFor, populate } from './spawning.js';
import { castSpells, moveDucks, moveShots, readScroll } from './spells.js';
import { BUGS, DURATION, FARTHEST_POINTER, MANA } from './tuning.js';
import type { Aim, Body, Bug, Land, Timer, Types, World, WorldContext } from './types.js';
import { offerUpgrades } from './upgrades.js';
import { fits, moveWizard } from './wizard.js';

/** The parts of the world that begin afresh with each map. */
function enter(land: Land, tile: number): Pick<World, 'land' | 'trail' | 'flow'> {
  const trail = Array<number>(TILE_COUNT).fill(0);
  trail[tile] = 1;
  return { land, trail, flow: flowTo(land, tile) };
}

/** The land changes under everyone's feet, so a new map is fresh ground but no escape. */
function changeMap(world: World, { random, emit }: WorldContext): void {
  if (world.timers.newMap) return emit({ type: 'mapRefused' });
  // One that is chosen before the run begins costs no wait.
  world.timers.newMap = world.steps ? DURATION.newMap : 1;
  const land = randomMap(new Random(`${world.mapSeed++}`));
  const { wizard } = world;
  if (!fits(land, wizard.x, wizard.y)) {
    Object.assign(wizard, bodyAt(centreOf(tileAt(ashore(land, wizard)))));
  }
  Object.assign(world, enter(land, tileAt(wizard)));
  for (const loot of world.loot) Object.assign(loot, ashore(land, loot));
  if (world.steps === 0) populate(world, random);
  for (const bug of world.bugs) {
    const gap = distanceBetween(bug, wizard);
    if (bug.kind !== 'moth') Object.assign(bug, bodyAt(ashore(land, bug)));
    // One that the change has brought close must not bite before it has been seen.
    const newGap = distanceBetween(bug, wizard);
    if (newGap < gap && newGap < BUGS.safeDistance) bug.reeling = BUGS.hatchSteps;
  }
  emit({ type: 'mapChanged' });
}

function isAlive({ health }: Bug): boolean {
  return health > 0;
}

function remember(body: Body): void {
  body.lastX = body.x;
  body.lastY = body.y;
}

function holdAim(world: World, aim: Aim | null): void {
  if (aim && !world.aim) world.queuedAim = aim;
  world.aim = aim;
}

const coordinate = integer(-FARTHEST_POINTER, FARTHEST_POINTER);

export const rules = defineRules<Types>({
  id: 'coding-wizard',
  version: 1,
  isBuiltIn: true,
  options,
  actions: {
    steer: { x: tiltField, y: tiltField },
    drag: { x: tiltField, y: tiltField, fromX: coordinate, fromY: coordinate },
    aimAt: { x: coordinate, y: coordinate },
    aimToward: { x: coordinate, y: coordinate },
    aimNearest: {},
    stopAiming: {},
    special: {},
    scroll: {},
    newMap: {},
    startAutoFire: {},
    stopAutoFire: {},
  },

  create({ difficulty, startLevel, lives, map }, random) {
    const world: World = {
      difficulty,
      steps: 0,
      score: 0,
      level: startLevel,
      lives,
      mana: MANA.start,
      killsToLevel: killsFor(startLevel),
      stats: { bugs: 0, bosses: 0, tiles: 0, spells: 0, upgrades: 0 },
      mapSeed: random.next(),
      ...enter(map === 'random' ? randomMap(random) : defaultMap(), START_TILE),
      wizard: bodyAt(centreOf(START_TILE)),
      facing: { x: 0, y: 1 },
      steer: { x: 0, y: 0 },
      stick: null,
      aim: null,
      queuedAim: null,
      isAutoFiring: false,
      isSpecialQueued: false,
      scroll: null,
      upgrades: { pierce: 0, twin: 0, haste: 0, thrift: 0, boots: 0, duck: 0 },
      orbit: { x: 1, y: 0 },
      timers: {
        coffee: 0,
        freeze: 0,
        shield: 0,
        invulnerable: 0,
        reload: 0,
        seeking: 0,
        specialReload: 0,
        newMap: 0,
        dazed: 0,
        casting: 0,
        dying: 0,
      },
      bugs: [],
      shots: [],
      loot: [],
    };
    populate(world, random);
    return world;
  },

  act(world, action, context) {
    if (world.lives === 0) return;
    switch (action.type) {
      case 'steer':
      case 'drag':
        world.steer = fromTilt(action);
        world.stick = action.type === 'drag' ? { x: action.fromX, y: action.fromY } : null;
        return;
      case 'aimAt':
        return holdAim(world, { point: { x: action.x, y: action.y } });
      case 'aimToward':
        return holdAim(world, { direction: { x: action.x, y: action.y } });
      case 'aimNearest':
        return holdAim(world, 'nearest');
      case 'stopAiming':
        return holdAim(world, null);
      case 'startAutoFire':
      case 'stopAutoFire':
        world.isAutoFiring = action.type === 'startAutoFire';
        return;
      case 'special':
        world.isSpecialQueued = true;
        return;
      case 'scroll':
        return readScroll(world, context);
      case 'newMap':
        return changeMap(world, context);
    }
  },

  tick(world, context) {
    const { timers } = world;
    if (timers.newMap === 1 && world.steps) context.emit({ type: 'mapReady' });
    world.steps++;
    for (const name in timers) if (timers[name as Timer] > 0) timers[name as Timer]--;
    remember(world.wizard);
    for (const bug of world.bugs) remember(bug);
    for (const shot of world.shots) remember(shot);

    if (world.lives > 0) {
      if (world.steps % MANA.trickleSteps === 0 && world.mana < MANA.trickleUpTo) world.mana++;
      // Spells come first, so that they are aimed through the camera that the player saw.
      castSpells(world, context);
      moveWizard(world, context);
      gatherLoot(world, context);
      moveShots(world, context);
      moveDucks(world, context);
      moveBugs(world, context);
      // Last, so that a level and its offer are announced together.
      offerUpgrades(world, context);
    } else world.shots = [];
    if (!world.bugs.every(isAlive)) world.bugs = world.bugs.filter(isAlive);
  },

  status: ({ score, level, lives, stats, timers }) => ({
    score,
    level,
    lives,
    stats: { ...stats },
    over: lives === 0 && timers.dying === 0,
  }),
});
