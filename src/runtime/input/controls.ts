import type { Direction, Point } from '../../engine/math.js';
import type { GameTypes } from '../../engine/types.js';

/** What presses one of a game's own controls. */
export interface ControlBinding {
  /** Its default keys. One character matches `event.key`, and a longer value `event.code`. */
  keys?: readonly string[];
  /** Buttons of a standard gamepad, by number. */
  pad?: readonly number[];
}

/** A mouse, a pen or a finger. */
export interface GamePointer {
  /** A whole number from 0 up to, but not including, the playfield's width. */
  x: number;
  /** A whole number from 0 up to, but not including, the playfield's height. */
  y: number;
  /** A mouse also moves while it is up. `leave` also ends every touch, and comes at a pause. */
  phase: 'down' | 'move' | 'up' | 'leave';
}

/** Turns what the player does, on any device, into a game's actions. */
export interface GameInput<Control extends string = string> {
  /** An arrow key, W A S D, a swipe, an on-screen arrow, the d-pad or the left stick. */
  direction?(direction: Direction): void;
  /** One of the game's own `controls` went down. */
  press?(control: Control): void;
  /** It came up, or play stopped while it was down. */
  release?(control: Control): void;
  /** A press counts only if it begins on the playfield. Outside it, a pointer is at the nearest edge. */
  pointer?(pointer: GamePointer): void;
}

// What follows is the private extension, for the built-in games.

/** A pointer as it really is, which may be between units, or outside the playfield. */
export interface Pointer extends GamePointer {
  id: number;
  isTouch: boolean;
  /** Logical units in one CSS px. */
  unitsPerPixel: number;
}

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Each axis runs from -1 to 1. */
export type Sticks = [left: Point, right: Point];

export interface Controller<Types extends GameTypes = GameTypes> extends GameInput<
  Types['control']
> {
  /** The controls that are down, or the sticks, may have changed. See `steering`. */
  onHold?(held: string[], sticks: Sticks | undefined): void;
  pointer?(pointer: Pointer): void;
  /** A press and release that was not a swipe. */
  tap?(pointer: Pointer): void;
  /** Whether a control acts for as long as it is down, and so is pressed again when play goes on. */
  lasts?(control: Types['control']): boolean;
  /** Hears the auto-fire setting while play is live, whether it has changed or not. */
  setAutoFire?(isOn: boolean): void;
  /** A finger that turns without lifting swipes again. */
  chainsSwipes?: boolean;
}

/** How keys and a gamepad find their way round the menus. Whoever renders those provides this. */
export interface Menus {
  /** The leading button of the menu on show. */
  primary(): HTMLElement | null;
  /** The name field, while one is offered. */
  field?(): HTMLElement | null;
  /** Whether a key that is pressed on `target` belongs to a screen of the host's own. */
  isHosts?(target: Element): boolean;
  /** Every button and slider, in order. */
  stops(): Iterable<HTMLElement>;
}
