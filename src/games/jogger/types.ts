import type { Direction, Point } from '../../engine/math.js';
import type { CommonEvent } from '../../engine/events.js';
import type { Difficulty } from '../../engine/rules.js';
import type { labels } from './labels.js';

/** The statistics of a game of Jogger. */
export interface JoggerStats {
  /** Ground covered in all runs, to a hundredth of a mile, whatever `units` shows. */
  miles: number;
  /** Finish tapes broken. */
  runsFinished: number;
  /** Water bottles, bananas and medals picked up. */
  goodies: number;
  /** Shoes and shields picked up. */
  powerUps: number;
  /** Close passes by a moving bus. */
  closeCalls: number;
}

export interface Junction extends Point {
  /** None at the junction that the park has swallowed. */
  exits: Direction[];
  /** How many through streets pass here: 0, 1 or 2. */
  throughStreets: number;
}

/** Streets lie on a grid of unevenly spaced lines, with some stretches left out. */
export interface City {
  /** Where the lines are, in px. */
  columns: number[];
  rows: number[];
  /** Row by row. */
  junctions: Junction[];
  /** Both ends of each through street, at the edge of the city and facing in. */
  gates: Pose[];
  /** Stretches that are dug up, each as a junction and the way out of it that is closed. */
  works: Pose[];
  park: Point;
}

export interface Pose extends Point {
  heading: Direction;
}

/** Something that travels along the centre lines of the streets. */
export interface Mover extends Pose {
  /** Where it was a step ago. */
  last: Point;
  /** The way it means to go at a junction. */
  turn: Direction | null;
}

export interface Runner extends Mover {
  isMoving: boolean;
  /** The index of the junction last passed. */
  junction: number;
}

export type VehicleKind = Types['cause'];

export interface Vehicle extends Mover {
  kind: VehicleKind;
  /** In px/s. */
  speed: number;
  /** Steps left out of sight, behind a warning sign. */
  waiting: number;
  /** Steps left at a standstill after a collision, before it reverses. */
  braking: number;
  /** Steps left in which a knock cannot reverse it again. */
  settling: number;
  /** It has not moved since it last reversed. */
  isBoxedIn: boolean;
  /** Steps left of swinging round a corner, from the heading `swungFrom`. */
  swinging: number;
  swungFrom: Direction;
  /** The jogger is passing close to it. */
  isClose: boolean;
  /** Steps until passing it can score again. */
  spent: number;
}

export type Goodie = 'water' | 'banana' | 'medal';
export type PowerUp = 'shoes' | 'shield';

export interface Pickup extends Point {
  kind: Goodie | PowerUp;
  stepsLeft: number;
}

/** What starts afresh with each run. */
export interface Course {
  phase: 'running' | 'resting' | 'fallen';
  /** Steps since the phase began. */
  clock: number;
  city: City;
  jogger: Runner;
  vehicles: Vehicle[];
  pickups: Pickup[];
  /** In px. */
  covered: number;
  /** Hundredths of a mile of this run that have been scored. */
  banked: number;
  /** Steps for which the clocks still wait for the first steer. */
  reading: number;
  /** Steps left in which nothing can hurt the jogger. */
  grace: number;
  /** Steps since the jogger reached a through-street junction that is not in `haunts`. */
  loitering: number;
  haunts: number[];
  /** What the last close call was multiplied by, and the steps left in which to add to that. */
  chain: number;
  chainSteps: number;
}

export interface Jog extends Course {
  difficulty: Difficulty;
  level: number;
  score: number;
  /** Steps left of each power-up. */
  powers: Record<PowerUp, number>;
  /** Hundredths of a mile in all runs. */
  hundredths: number;
  tally: Omit<JoggerStats, 'miles'>;
  hitBy: VehicleKind | null;
}

export type JogEvent =
  | CommonEvent<Types['reason'], VehicleKind>
  | { type: 'crashed' | 'shielded' | 'appeared' | 'sweeperCalled' | 'passed'; at: Point }
  | { type: 'collected'; kind: Pickup['kind']; at: Point }
  | { type: 'finished' | 'cornered' | 'stopped' | 'wrapped' | 'powerEnded' };

export type Units = 'mi' | 'km';

/** The types that this game is written in. */
export interface Types {
  id: 'jogger';
  reason: 'distance' | 'goodie' | 'finish' | 'close-call';
  cause: 'bus' | 'car' | 'sweeper';
  stats: JoggerStats;
  control: never;
  label: keyof typeof labels;
  colour: 'player' | 'bus' | 'car' | 'road' | 'pavement' | 'roof' | 'park' | 'bonus';
  sprite: 'jogger' | 'bus' | 'car' | 'goodie' | 'shoes' | 'shield';
  sound:
    | 'cornered'
    | 'stopped'
    | 'wrapped'
    | 'crashed'
    | 'sweeperCalled'
    | 'passed'
    | 'appeared'
    | 'water'
    | 'banana'
    | 'medal'
    | 'shoes'
    | 'shield'
    | 'shielded'
    | 'powerEnded'
    | 'finished'
    | 'lifeLost';
  state: Jog;
  action: { type: 'steer'; direction: Direction };
  event: JogEvent;
  options: { startLevel: number };
  display: { units: Units };
}
