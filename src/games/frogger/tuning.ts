import type { Difficulty } from '../../engine/rules.js';
import type { Latecomer, Mover } from './types.js';

// Distances are in cells, and times in steps of 1/60 s unless they are named as seconds.

export const COLUMNS = 13;
export const ROWS = {
  homes: 0,
  companion: 4,
  longLogs: 3,
  crocodile: 1,
  bank: 6,
  firstLane: 11,
  verge: 12,
};
/** The middle of each home. */
export const HOMES = [1.5, 4, 6.5, 9, 11.5];
/** A lane is a loop, longer than the field by enough to hide the longest log as it wraps. */
export const LOOP = 20;

interface Tuning {
  /** Scales the speed of every lane. */
  pace: number;
  /** How far from its middle a home can be entered. */
  homeReach: number;
  /** How many levels' worth of thinning the river gets for each level played. */
  thinning: number;
  /** The least and the most time that turtles stay up between dives. */
  afloat: [number, number];
  /** Added to the turtles' groups and the short logs. */
  extraLength: number;
  /** The score that gives the one extra life. */
  extraLifeAt: number;
  /** Whether a hop off the side or the bottom is refused, rather than fatal. */
  isFenced: boolean;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: {
    pace: 0.6,
    homeReach: 1,
    thinning: 0.5,
    afloat: [720, 1500],
    extraLength: 1,
    extraLifeAt: 1500,
    isFenced: true,
  },
  normal: {
    pace: 1,
    homeReach: 0.65,
    thinning: 1,
    afloat: [420, 1020],
    extraLength: 0,
    extraLifeAt: 10_000,
    isFenced: true,
  },
  hard: {
    pace: 1.3,
    homeReach: 0.5,
    thinning: 1.5,
    afloat: [270, 660],
    extraLength: 0,
    extraLifeAt: 10_000,
    isFenced: false,
  },
};

export interface LanePlan {
  kind: Mover['kind'];
  length: number;
  count: number;
  /** Cells a second, at level 1 on normal; negative is leftward. */
  speed: number;
  /** The lane loses one group at each of these levels. There are always fewer than `count`. */
  thinsAt?: number[];
  /** The vehicles that it has at levels 1 and 2, before the road is full. */
  opening?: [number, number];
}

export const LANES: Record<number, LanePlan> = {
  1: { kind: 'log', length: 4, count: 3, speed: -1.6, thinsAt: [8] },
  2: { kind: 'turtles', length: 2, count: 5, speed: 1.8, thinsAt: [2, 6] },
  3: { kind: 'log', length: 6, count: 2, speed: -2.2 },
  4: { kind: 'log', length: 3, count: 4, speed: 1.2, thinsAt: [3, 10] },
  5: { kind: 'turtles', length: 3, count: 4, speed: -1.5, thinsAt: [4, 13] },
  6: { kind: 'snake', length: 1.3, count: 1, speed: 1.1 },
  7: { kind: 'truck', length: 2, count: 3, speed: -1.5, opening: [2, 2] },
  8: { kind: 'racer', length: 1.2, count: 2, speed: 3.3, opening: [1, 2] },
  9: { kind: 'car', length: 1.2, count: 4, speed: -1.9, opening: [2, 3] },
  10: { kind: 'tractor', length: 1.1, count: 4, speed: 1.2, opening: [2, 3] },
  11: { kind: 'taxi', length: 1.2, count: 3, speed: -1.6, opening: [2, 3] },
};

export const SHORT_FLOAT = 3;
export const LEAST_GAP = { river: 1, road: 2.6 };
/** Traffic tends to `1 + gain` times its first speed, and is halfway there after `levels`. */
export const TRAFFIC_GROWTH = { gain: 1.1, levels: 7 };
export const FIRST_LEVEL = { crocodiles: 2, bankSnake: 3, logSnake: 4 };

/** What comes into levels 1 and 2 once `LATECOMER_HOMES` are filled, so that neither goes stale. */
export const LATECOMERS: Record<number, [row: number, kind: Latecomer]> = {
  1: [8, 'racer'],
  2: [ROWS.crocodile, 'crocodile'],
};
export const LATECOMER_HOMES = 3;

/** For `steps`, nothing in the first lane comes within `reach` of where a new frog starts. */
export const CLEAR_START = { steps: 120, reach: 1, fading: 20 };
/** A `Mover.leftAt` from before anyone could have seen it. */
export const LONG_AGO = -99;

export const HOP_STEPS = 9;
export const SCORING_HOPS = 25;
/** A hop asked for this long before a new frog starts is kept for it. */
export const EARLY_HOP_STEPS = 8;
export const INTERLUDES = { home: 24, level: 110, death: 66 };
export const TICKING_SECONDS = 5;

/** Hit boxes favour the player: the frog is drawn about 0.4 to each side. */
export const FROG_REACH = 0.2;
/** How far past the end of a log the frog's middle may land. */
export const FOOTHOLD = 0.22;
export const JAWS_LENGTH = 0.9;
export const COMPANION_REACH = 0.75;
export const LOG_SNAKE = { length: 1.4, lapSteps: 620 };

/** When each stage of a dive begins. Turtles bear the frog except from `under` to `rising`. */
export const DIVE = { sinking: 55, under: 105, rising: 165, done: 195 };
export const VISIT = { leastWait: 120, mostWait: 300, steps: 330, warning: 100 };
export const COMPANION_WAIT = 900;

export const POINTS = { hop: 10, home: 50, halfSecond: 10, fly: 200, companion: 200, level: 1000 };
