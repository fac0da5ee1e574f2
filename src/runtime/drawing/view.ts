import type { GameTypes } from '../../engine/types.js';
import type { LabelOf } from '../labels.js';
import type { Text } from '../text.js';
import type { Pen } from './canvas.js';

/** What a view is given to draw with. */
export interface GameFrame<Colour extends string = string> {
  /** Cleared, and scaled so that it draws in the units of the game's `size`. */
  context: CanvasRenderingContext2D;
  /** The fraction of a step, from 0 to 1, since the state was last advanced. */
  alpha: number;
  /** The game's colours, with the host's `palette` prop applied. */
  palette: Record<Colour, string>;
  /** The player has asked for no shake, particles or other needless motion. */
  reducedMotion: boolean;
}

/** Draws one run. Particles, shake and tweens live here, and never in the rules. */
export interface GameView<
  Types extends GameTypes = GameTypes,
  Colour extends string = Types['colour'],
> {
  /** Called on each frame of play, and whenever a still picture is needed. It must not change `state`. */
  draw(state: Types['state'], frame: GameFrame<Colour>): void;
  /** Hears what the rules emit, before the frame that shows it. */
  onEvent?(event: Types['event']): void;
}

// What follows is the private extension, for the built-in games.

/** What is made of the `sprites` that have loaded. Each game adds painters of its own: see `Dressed`. */
export interface Skin {
  logoUrl?: string;
}

/** What the host and the page have chosen. When any of it changes, sprites are painted afresh. */
export interface Appearance<Types extends GameTypes = GameTypes> {
  /** As `#rrggbb`. */
  palette: Record<Types['colour'], string>;
  display: Types['display'];
  isDark: boolean;
  reducedMotion: boolean;
  skin?: Skin;
  /** The page's `lang`. */
  language: string;
  /** A CSS font family. */
  font: string;
  text: Text<LabelOf<Types>>;
}

export interface Frame<Types extends GameTypes = GameTypes> extends Appearance<Types> {
  /** Draws in logical units. It is not cleared between frames. */
  pen: Pen;
  /** The fraction of a step since the state was last advanced. */
  alpha: number;
  /** Device pixels in one logical unit, across. Rounding can make it differ a little downward. */
  scale: number;
  /** Seconds of animation in this run. It stands still while the game does. */
  time: number;
  /** True behind the title screen, for the demo too. */
  isTitle: boolean;
  /** The nearest device pixel. Move the pen only by such amounts, or every stamp is resampled. */
  snap(x: number, y: number): [x: number, y: number];
  /**
   * Paints a picture once, at the screen's resolution, and keeps it under `key`. For a different
   * `subject` it paints over the same canvas. A view keeps no canvas itself, since a resize or a
   * lost context must be able to drop them all.
   */
  sprite(
    key: string,
    width: number,
    height: number,
    paint: (pen: Pen) => void,
    subject?: object,
  ): HTMLCanvasElement;
  /** Copies a sprite with its top left at the nearest device pixel: sharp, seamless and fast. */
  stamp(sprite: HTMLCanvasElement, x: number, y: number): void;
}

/** A frame, with those of a game's painters that the host has given pictures for. */
export type Dressed<Types extends GameTypes, Painters> = Frame<Types> & {
  skin?: Skin & Partial<Painters>;
};

export interface View<Types extends GameTypes = GameTypes> {
  /** Returns true to ask for another frame after play has stopped. That must end within a second. */
  draw(state: Types['state'], frame: Frame<Types>): unknown;
  onEvent?(event: Types['event'], state: Types['state'], frame: Frame<Types>): void;
}
