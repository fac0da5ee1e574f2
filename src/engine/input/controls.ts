import type { GameTypes } from '../game.js';
import type { Direction, Point } from '../math.js';
import type { ReportProblem } from '../problems.js';

export type ControlOf<Types extends GameTypes> = Types['control'] | Direction;

/** A mouse, a pen or a finger, at whole logical units. It may be outside the playfield. */
export interface Pointer extends Point {
  id: number;
  /** `leave` also stands for a cancelled touch, and for every pointer when play stops. */
  phase: 'down' | 'move' | 'up' | 'leave';
  isTouch: boolean;
  /** Logical units in one CSS px. */
  unitsPerPixel: number;
}

/** Turns what the player does, on any device, into a game's actions. */
export interface Controller<Types extends GameTypes = GameTypes> {
  /** A key, a pad button, a push of the left stick or an on-screen button. */
  press?(control: ControlOf<Types>): void;
  release?(control: ControlOf<Types>): void;
  /** The held direction, when it changes. Each axis is -1 to 1, so a diagonal can exceed 1. */
  steer?(vector: Point): void;
  /** The right stick, when it changes. */
  aim?(vector: Point): void;
  pointer?(pointer: Pointer): void;
  swipe?(direction: Direction): void;
  /** A press and release that was not a swipe. */
  tap?(pointer: Pointer): void;
  /** A finger that turns without lifting swipes again. */
  chainsSwipes?: boolean;
}

/** The buttons of a standard gamepad. */
export const PAD = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, lt: 6, rt: 7, start: 9 } as const;

export interface Controls<Types extends GameTypes = GameTypes> {
  /** Default keys for the game's own controls. */
  keys: Record<Types['control'], string[]>;
  pad: Record<Types['control'], number[]>;
  /** Arrow buttons are shown with the touch controls, as the tap alternative to a gesture. */
  hasTouchArrows: boolean;
  /** A CSS cursor for the playfield during play. */
  cursor?: string;
  /** Called for each new run. */
  create(
    send: (action: Types['action']) => void,
    state: Types['state'],
    report: ReportProblem,
  ): Controller<Types>;
}
