import type { GameTypes, LabelOf } from '../game.js';
import type { Text } from '../labels.js';
import type { Pen } from './canvas.js';

/** What the host and the page have chosen. When any of it changes, sprites are painted afresh. */
export interface Look<Types extends GameTypes = GameTypes> {
  /** As `#rrggbb`. */
  palette: Record<Types['colour'], string>;
  display: Types['display'];
  isDark: boolean;
  reducedMotion: boolean;
  /** A CSS font family. */
  font: string;
  text: Text<LabelOf<Types>>;
}

export interface Frame<Types extends GameTypes = GameTypes> extends Look<Types> {
  /** Draws in logical units. It is not cleared between frames. */
  pen: Pen;
  /** Device pixels in one logical unit, across. Rounding can make it differ a little downward. */
  scale: number;
  /** The fraction of a step since the state was last advanced. */
  alpha: number;
  /** Seconds of animation in this run. It stands still while the game does. */
  time: number;
  /** True behind the title screen, for the demo too. */
  isTitle: boolean;
  /** The nearest device pixel. Move the pen only by such amounts, or every stamp is resampled. */
  snap(x: number, y: number): [x: number, y: number];
  /** Paints a picture once, at the screen's resolution, and keeps it under `key`. */
  sprite(key: string, width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement;
  /** Copies a sprite with its top left at the nearest device pixel: sharp, seamless and fast. */
  stamp(sprite: HTMLCanvasElement, x: number, y: number): void;
}

/** Draws one run. Particles, shake and tweens live here, fed by events. */
export interface View<Types extends GameTypes = GameTypes> {
  onEvent(event: Types['event'], state: Types['state'], frame: Frame<Types>): void;
  /** Returns true to ask for another frame after play has stopped. That must end within a second. */
  draw(state: Types['state'], frame: Frame<Types>): boolean;
}
