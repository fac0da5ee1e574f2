import type { GameTypes } from '../engine/types.js';
import type { LabelOf } from './labels.js';

/** A named value in the HUD. */
export interface HudFigure<Label = string> {
  /** A key of `labels`. */
  label: Label;
  /** A number is written in the page's language, and a string as it is. */
  value: number | string;
}

export interface Figure<Label = string> extends HudFigure<Label> {
  /** A label that spells the value out, with `{value}` and, where given, `{max}`. */
  format?: Label;
  max?: number;
  /** A class that makes it stand out. */
  mood?: string;
  /** The CSS variables that its class reads. */
  style?: Record<string, number>;
}

/** Lives are shown with a heart. */
export function livesFigure(value: HudFigure['value']): Figure<'lives'> {
  return { label: 'lives', value, mood: 'coinop-lives' };
}

/** A button under the playfield. It presses a control, and is named by that control's label. */
export interface BarButton<Types extends GameTypes = GameTypes> {
  control: Types['control'] | 'restart';
  /** Path data for a stroked 24×24 icon. */
  icon?: string;
  label?: LabelOf<Types>;
  disabled?: boolean;
}

/**
 * A question that holds the player's input until it is answered. Each choice is an action, named by
 * the label of its type.
 */
export interface Prompt<Types extends GameTypes = GameTypes> {
  title: LabelOf<Types>;
  choices: [leading: Types['action'], other: Types['action']];
}

/** What the pause menu must know of a run. */
export interface Stakes<Types extends GameTypes = GameTypes> {
  /** A slip of the hand would lose much, so Restart asks first. */
  isPrecious: boolean;
  /** An action that ends the run, named by the label of its type. */
  finish?: Types['action'];
}

/** The playfield as a table for screen readers. A cell is a number or a label. */
export interface Mirror<Types extends GameTypes = GameTypes> {
  caption: LabelOf<Types>;
  rows: (number | LabelOf<Types>)[][];
}

/** What the result screen says of a run, besides its score. */
export interface Summary<Types extends GameTypes = GameTypes> {
  /** What ended the run. */
  ending?: LabelOf<Types>;
  /** How near the run came to a goal of the game's own. */
  shortBy?: Figure<LabelOf<Types>>;
  /** Those that are 0 are not shown. */
  figures: Figure<LabelOf<Types>>[];
}

/** What the HUD shows of a run. */
export interface Readings {
  score: number;
  figures: Figure[];
}
