import type { Point } from '../../engine/math.js';
import type { CommonEvent } from '../../engine/events.js';
import type { Difficulty } from '../../engine/rules.js';
import type { labels } from './labels.js';

/** The statistics of a Scorpion Roundup run. */
export interface ScorpionRoundupStats {
  /** Scorpions caught, golden ones included. This is also the score. */
  caught: number;
  /** Scorpions that got across, less those that a golden one made up for. */
  lost: number;
  /** Golden scorpions caught. */
  golden: number;
  /** Swings of the net. */
  swings: number;
  /** The swings that caught a scorpion, as a whole percentage. It is 0 before the first swing. */
  accuracy: number;
  /** Catches since the last missed swing or lost scorpion. */
  streak: number;
  /** The longest streak of the run. */
  bestStreak: number;
}

/** `x` and `y` are its middle. */
export interface Scorpion extends Point {
  id: number;
  previousX: number;
  /** 1 runs to the right, -1 to the left. */
  heading: 1 | -1;
  isGolden: boolean;
  isInSwarm?: true;
  isResting: boolean;
  /** Steps until it sets off or, if scorpions dart, stops. */
  gaitSteps: number;
}

/** `x` and `y` are the middle of the hoop. */
export interface Net extends Point {
  previous: Point;
  isShown: boolean;
  /** The held direction, no longer than 1. */
  steering: Point;
  /** Steps for which a direction has been held. */
  steeredSteps: number;
  /** Steps until it can swing again after a miss. */
  recoverySteps: number;
  /** Misses in a row, as far as they lengthen the recovery. */
  misses: number;
  isSwingBuffered: boolean;
}

export type HuntOptions = {
  startLevel: number;
  maxEscapes: number;
  catchesPerLevel: number;
};

export interface Hunt extends HuntOptions {
  difficulty: Difficulty;
  level: number;
  /** The number caught. */
  score: number;
  lost: number;
  golden: number;
  swings: number;
  streak: number;
  bestStreak: number;
  /** Oldest first, which is also bottom to top. */
  scorpions: Scorpion[];
  nextId: number;
  stepsToArrival: number;
  stepsToSwarm: number;
  net: Net;
}

/** `point` is in px, and `steer` in steps of tilt. */
export type HuntAction =
  { type: 'point' | 'steer'; x: number; y: number } | { type: 'swing' | 'withdraw' };

export type Caught = {
  type: 'caught';
  scorpion: Scorpion;
  /** It took one off Lost. */
  isRefund: boolean;
};

export type HuntEvent =
  | CommonEvent<Types['reason'], Types['cause']>
  | Caught
  | { type: 'escaped'; scorpion: Scorpion }
  | { type: 'missed' | 'goldenArrived' | 'swarmed' };

/** The types that this game is written in. */
export interface Types {
  id: 'scorpion-roundup';
  reason: 'catch' | 'golden';
  cause: 'escaped';
  stats: ScorpionRoundupStats;
  control: 'swing';
  label: keyof typeof labels;
  colour: 'sky' | 'ground' | 'moon' | 'hazard' | 'golden' | 'light' | 'player' | 'warning';
  sprite: 'scorpion' | 'golden' | 'net' | 'background';
  sound:
    'caught' | 'golden' | 'goldenArrived' | 'swarmed' | 'missed' | 'escaped' | 'over' | 'levelUp';
  state: Hunt;
  action: HuntAction;
  event: HuntEvent;
  options: HuntOptions;
  display: object;
}
