import type { Direction, Point } from '../../engine/math.js';
import type { CommonEvent } from '../../engine/events.js';
import type { Context, Difficulty } from '../../engine/rules.js';
import type { labels } from './labels.js';

/** The statistics of a Frogger run. */
export interface FroggerStats {
  /** Hops made, whether they scored or not. */
  hops: number;
  /** Frogs brought home. */
  homes: number;
  /** Flies caught. */
  flies: number;
  /** Companions brought home. */
  companions: number;
}

export type Cause = Types['cause'];
export type Vehicle = 'taxi' | 'tractor' | 'car' | 'racer' | 'truck';
export type Latecomer = 'racer' | 'crocodile';

/** Anything that a lane carries along. Distances are in cells. */
export interface Mover {
  kind: Vehicle | 'snake' | 'log' | 'turtles' | 'crocodile';
  /** Where its middle is on the lane's loop. */
  at: number;
  length: number;
  /** Who is on this log. */
  passenger?: 'snake' | 'companion';
  /** Steps since this group of turtles began to dive; negative while it waits to. */
  dive?: number;
  /** The step at which this vehicle left the road, or 0 once it is back. */
  leftAt?: number;
}

export interface Lane {
  /** Cells a step; negative is leftward. */
  speed: number;
  /** How far the loop has turned, in cells. */
  offset: number;
  movers: Mover[];
}

/** `x` is the frog's middle and `y` its row, in cells. In mid-hop they are where it took off. */
export interface Frog extends Point {
  facing: Direction;
  /** Steps into the hop, or `null` when it sits. */
  hop: number | null;
  buffered: Direction | null;
  /** The index of a mover in the frog's lane, and how far the frog is from its middle. */
  riding: { index: number; offset: number } | null;
  hops: number;
  hasCompanion: boolean;
  /** Steps left. */
  clock: number;
}

export interface Visitor {
  kind: 'fly' | 'crocodile';
  home: number;
  /** Steps since it came; negative while it is on its way. */
  age: number;
}

export interface Crossing {
  difficulty: Difficulty;
  /** Steps that each frog is given. */
  timeLimit: number;
  level: number;
  score: number;
  lives: number;
  hasExtraLife: boolean;
  steps: number;
  /** One for each row, from the top. */
  lanes: Lane[];
  /** Whether each is filled, from the left. */
  homes: boolean[];
  visitor: Visitor | null;
  /** Steps until another companion may come, or `null` while one is about. */
  companionWait: number | null;
  frog: Frog;
  /** Steps until the next frog starts; 0 while one is in play. */
  interlude: number;
  /** What became of the frog, during the interlude after a death. */
  death: Cause | null;
  stats: FroggerStats;
}

export type CrossingEvent =
  | CommonEvent<Types['reason'], Cause>
  | { type: 'homed'; home: number }
  | { type: 'joined'; kind: Latecomer }
  | { type: 'ticked'; seconds: number }
  | {
      type:
        | 'hopped'
        | 'blocked'
        | 'boarded'
        | 'pickedUp'
        | 'bubbled'
        | 'flyCame'
        | 'crocodileCame'
        | 'extraLife';
    };

export type CrossingContext = Context<CrossingEvent>;

/** The types that this game is written in. */
export interface Types {
  id: 'frogger';
  reason: 'hop' | 'home' | 'time-bonus' | 'fly' | 'companion' | 'level';
  cause:
    | 'vehicle'
    | 'water'
    | 'sunken-turtle'
    | 'out-of-bounds'
    | 'filled-home'
    | 'missed-home'
    | 'crocodile'
    | 'snake'
    | 'time';
  stats: FroggerStats;
  control: never;
  label: keyof typeof labels;
  colour: 'player' | 'companion' | 'hazard' | 'accent' | 'ground' | 'road' | 'water' | 'wood';
  sprite: 'frog' | 'companion' | 'fly' | 'car' | 'truck' | 'log' | 'turtle';
  sound:
    | 'hopped'
    | 'boarded'
    | 'blocked'
    | 'bubbled'
    | 'pickedUp'
    | 'flyCame'
    | 'crocodileCame'
    | 'revved'
    | 'ticked'
    | 'homed'
    | 'fly'
    | 'companion'
    | 'level'
    | 'extraLife'
    | Cause;
  state: Crossing;
  action: { type: 'hop'; direction: Direction };
  event: CrossingEvent;
  options: { startLevel: number; lives: number; timeLimit: number };
  display: object;
}
