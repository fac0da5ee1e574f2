import type { Difficulty } from '../../engine/rules.js';
import type { BugKind, LootKind, Upgrade } from './types.js';

// Lengths are in art pixels, times in steps of 1/60 s, and speeds in pixels a step.

export const TILE = 16;
/** Tiles along a side of the map. */
export const MAP_TILES = 50;
export const MAP_SIZE = MAP_TILES * TILE;
export const VIEWPORT = { width: 17 * TILE, height: 13 * TILE };

export const MAX_LIVES = 9;
export const MAX_START_LEVEL = 30;

export const WIZARD = {
  speed: 1.15,
  radius: 4,
  /** He slips round a corner that he would miss if he were this far to one side. */
  slip: 8,
  coffeeBoost: 1.45,
};

export const DURATION = {
  /** Bugs stand still for this long as a run begins. */
  grace: 120,
  invulnerable: 120,
  casting: 12,
  dying: 80,
  reeling: 8,
  coffee: 480,
  freeze: 300,
  shield: 420,
  loot: 720,
  /** The wait between new maps. */
  newMap: 1800,
};

export const MANA = {
  start: 30,
  max: 100,
  tile: 1,
  kill: 1,
  potion: 25,
  trickleSteps: 70,
  trickleUpTo: 10,
};

export const POINTS = { tile: 1, bug: 10, boss: 250, loot: 30, upgrade: 100, bitten: -10 };

export interface Spell {
  cost: number;
  reload: number;
  speed: number;
  radius: number;
}

export const FIREBALL = { cost: 2, reload: 18, speed: 4.5, radius: 7 };
/** One aimed by hand bends toward a bug this near, by this many pixels a step in each step. */
export const HOMING = { range: 3.5 * TILE, pull: 1 };
/** One that finds its own target is dearer, smaller and slower to come, so that aiming by hand pays. */
export const SEEKER = { cost: 3, reload: 50, speed: FIREBALL.speed, radius: 4 };
/** A fireball lands from this far before the next may seek, so no bug draws two. */
export const AUTO_FIRE_RANGE = 4.5 * TILE;
export const SPECIAL = { cost: 12, reload: 45, speed: 3, radius: 4 };
export const LIGHTNING = { jumps: 8, damage: 3 };

export const LEVELS = {
  kills: 14,
  /** Each level asks for this many more kills than the last, because more bugs come. */
  extraKills: 5,
  extraBugs: 2,
  extraPace: 0.08,
  /** More bugs drop loot less often, or hearts would come faster than bites. */
  scarcity: 0.2,
  /** The bugs' number and pace stop growing at this level. Bosses go on getting tougher. */
  plateau: 25,
  bossEvery: 5,
};

/** What each rank of an upgrade adds. */
export const UPGRADES = {
  /** Bugs that a fireball may burn through. */
  pierce: 1,
  /** Fireballs in a cast. */
  twin: 1,
  /** Casts in the time of one. */
  haste: 0.4,
  /** Spells for the mana of one. */
  thrift: 1,
  /** A share of his speed. */
  boots: 0.2,
  duck: 1,
} satisfies Record<Upgrade, number>;
export const TWIN_SPACING = 11;
/** `turn` is the tangent of the angle that a duck goes round in a step. */
export const DUCK = { orbit: 26, turn: 0.06, radius: 4, dazed: 45 };

export const OFFER = {
  everyLevels: 2,
  choices: 3,
  ranks: 2,
  /** In tiles walked. */
  nearest: 3,
  farthest: 5,
  spacing: 4 * TILE,
  /** None can be taken until it has landed, so that none is walked into unseen. */
  landing: 70,
};

export const TUNING: Record<Difficulty, { bugs: number; pace: number; lootChance: number }> = {
  easy: { bugs: 12, pace: 0.75, lootChance: 0.2 },
  normal: { bugs: 16, pace: 1, lootChance: 0.14 },
  hard: { bugs: 20, pace: 1.25, lootChance: 0.11 },
};

interface Species {
  speed: number;
  radius: number;
  health: number;
  /** The level from which it appears. Kinds without one never spawn or respawn of themselves. */
  level?: number;
  /** It stands for `rest` steps of every `period`, which warns of the rush that follows. */
  gait?: { period: number; rest: number };
}

export const SPECIES: Record<BugKind, Species> = {
  beetle: { speed: 0.52, radius: 6, health: 1, level: 1 },
  ant: { speed: 0.5, radius: 5, health: 1, level: 1 },
  cricket: { speed: 1.3, radius: 5, health: 1, level: 1, gait: { period: 60, rest: 34 } },
  moth: { speed: 0.5, radius: 6, health: 1, level: 2 },
  spider: { speed: 0.46, radius: 6, health: 1, level: 3 },
  snail: { speed: 0.34, radius: 6, health: 3, level: 4 },
  mite: { speed: 0.66, radius: 3, health: 1 },
  boss: { speed: 0.62, radius: 13, health: 16, gait: { period: 240, rest: 60 } },
};

/** Bugs within this walk of the wizard know at once where he is. The rest learn it this often. */
export const SCENT = { nearTiles: 11, farSteps: 60 };

export const BUGS = {
  /** Each bug's speed is within this fraction of its kind's. */
  speedSpread: 0.25,
  /** None starts nearer than this to the wizard. */
  safeDistance: 6 * TILE,
  /** This many start in view, so that the title screen shows what the game is about. */
  onShow: 3,
  /** None respawns within this distance of the viewport. */
  respawnMargin: 2 * TILE,
  /** Bugs nearer than this to each other are pushed apart, by this share of the overlap. */
  spacing: 12,
  shove: 0.3,
  /** An ant charges when it is this near to the wizard. */
  chargeDistance: 5 * TILE,
  chargeBoost: 1.6,
  /** Mites in a spider, and in each of a boss's broods. */
  brood: 2,
  hatchSteps: 24,
  /** A boss hatches a brood after each rest that it takes this near to the wizard. */
  broodDistance: 10 * TILE,
  /** The share of its radius within which a bug bites. */
  bite: 0.7,
};

/** From the wizard. An upgrade is his once it touches his side: any further, and blind play gains. */
export const REACH = { loot: 13, upgrade: 18 };
/** How often each kind drops, relative to the others. */
export const LOOT_ODDS: Record<LootKind, number> = {
  mana: 5,
  coffee: 3,
  lightning: 2,
  freeze: 2,
  shield: 2,
  heart: 1,
};

/** How far from the viewport's corner an action can point, in art pixels. A drag can leave it. */
export const FARTHEST_POINTER = 4096;
