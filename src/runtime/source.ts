import type { Run } from '../engine/run.js';
import type { Game } from './game.js';

/** A run to be drawn. */
export interface Scene {
  readonly game: Game;
  readonly run: Run;
  /** It is behind the title screen. */
  readonly isTitle: boolean;
}

/** Something that the playfield can show, such as live play or the demo. It does not know which. */
export interface Source extends Scene {
  /** How fast it needs steps, where 1 is 60 a second. At 0 it needs no loop. */
  readonly speed: number;
  /** The picture must stand still, even in the middle of an animation. */
  readonly isFrozen: boolean;
  step(): void;
}

/** Lets the playfield's view hear what a source's step emitted. */
export type OnStep = (source: Source, events: { type: string }[]) => void;
