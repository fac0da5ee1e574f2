import type { Difficulty } from '../../engine/rules.js';

// Lengths are in px, speeds in px/s, and times in steps of 1/60 s.

export const TUNING: Record<
  Difficulty,
  {
    /** Scales the speed of every vehicle. */
    pace: number;
    /** The city's stage in the first run, and what each further run adds: see `STAGES`. */
    firstStage: number;
    stagesPerRun: number;
    /** How long the jogger may loiter before the sweeper is called. */
    patience: number;
  }
> = {
  easy: { pace: 0.7, firstStage: 1, stagesPerRun: 0.5, patience: 420 },
  normal: { pace: 1, firstStage: 1, stagesPerRun: 1, patience: 270 },
  hard: { pace: 1.25, firstStage: 4, stagesPerRun: 1, patience: 210 },
};

/** The stages at which the city gains one more of each thing. */
export const STAGES = {
  buses: [2, 3, 5, 7, 9],
  throughColumns: [5],
  throughRows: [9],
  works: [3, 6],
  cars: [4, 10],
  turningBuses: [5],
};

export const MAX_START_LEVEL = 99;

export const CITY = {
  size: 500,
  street: 44,
  /** The grid's lines, each of which is moved by up to `unevenness`. */
  lines: [58, 154, 250, 346, 442],
  unevenness: 7,
  /** Stretches of side street that are built over, if the plan allows so many. */
  closures: 5,
  leastTJunctions: 5,
};

export const JOGGER = {
  speed: 150,
  /** Of a body 22 across, so that a graze is forgiven. */
  hitSize: 15,
  /** A turn is still taken this far past its corner. */
  lateTurn: 13,
  reach: 22,
  /** The grace and the loitering clock wait this long for the first steer. */
  reading: 300,
  startGrace: 180,
  shieldGrace: 90,
  shoesBoost: 1.35,
};

export const VEHICLES = {
  bus: { length: 72, width: 30 },
  car: { length: 36, width: 22 },
  sweeper: { length: 34, width: 26 },
};

export const TRAFFIC = {
  buses: 3,
  slowestBus: 60,
  fastestBus: 100,
  wrapBoost: 1.08,
  /** The speed cap closes half of the way from the first to the last in `capHalfway` runs. */
  firstCap: 130,
  lastCap: 250,
  capHalfway: 14,
  sweeperSpeed: 100,
  /** The sweeper comes in no nearer to the jogger than this. */
  sweeperBerth: 100,
  /** Another is called after this much more loitering. */
  nextSweeper: 600,
  /** How many junctions count as the jogger's haunts. */
  haunts: 2,
  /** A vehicle that shows no more than this at an edge cannot hurt. */
  harmlessTip: 12,
  warning: 50,
  braking: 36,
  /** The last steps of braking, in which a vehicle flips to face the other way. */
  flipping: 10,
  settling: 30,
  swinging: 12,
  /** The share of its speed that a vehicle keeps in a corner. */
  cornering: 0.45,
  busTurnChance: 0.35,
};

export const PICKUPS = {
  interval: 200,
  life: 540,
  /** They appear at least this far from the jogger. */
  berth: 110,
  /** Drawn from evenly, so that a repeat is likelier. */
  kinds: ['water', 'water', 'water', 'banana', 'banana', 'medal', 'shoes', 'shield'],
} as const;

export const PASS = {
  /** Any nearer to a moving bus is a close call. */
  gap: 24,
  /** The same bus then scores nothing for this long, so that dodging in and out is one pass. */
  spent: 180,
  /** One this soon after the last is worth one more multiple. */
  chainSteps: 300,
  longestChain: 5,
};

export const POINTS = { water: 25, banana: 50, medal: 100, pass: 25, finishPerLevel: 100 };
export const POWER_STEPS = { shoes: 360, shield: 720 };

export const RUN = {
  firstMile: 1600,
  longest: 15_000,
  /** Each run after the named ones is this many miles longer. */
  ultraMiles: 25,
  /** Distance is scored this often, which spares the host a callback on every step. */
  banking: 20,
  rest: 140,
  /** A direction pressed this near the end of the rest starts the next run. */
  earlyStart: 20,
  fall: 70,
};
