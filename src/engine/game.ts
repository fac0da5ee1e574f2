import type { Soundtrack } from './audio/tune.js';
import type { CreateBot } from './bot.js';
import type { View } from './drawing/view.js';
import type { Controls } from './input/controls.js';
import type { GameLabel, ShellLabel, Text } from './labels.js';
import type { Size } from './math.js';
import type { ReadProp } from './props/specs.js';
import type { Options, Rules, RuleTypes } from './rules.js';

/** The types that one game is written in. */
export interface GameTypes extends RuleTypes {
  id: string;
  /** Props that change only what is shown, validated. */
  display: object;
  /** The game's own controls, label keys and palette roles. */
  control: string;
  label: string;
  colour: string;
}

export type LabelOf<Types extends GameTypes> = Types['label'] | ShellLabel;

/** A named number in the HUD or on the result screen. */
export interface Figure<Label = string> {
  label: Label;
  value: number;
  /** A label that words the value, with `{value}` and, where given, `{max}`. */
  format?: Label;
  max?: number;
  /** Shows `value` out of `max` as a bar. */
  meter?: boolean;
}

/** A button under the playfield. It presses a control, and is named by that control's label. */
export interface BarButton<Types extends GameTypes = GameTypes> {
  control: Types['control'] | 'restart';
  /** Path data for a stroked 24×24 icon. */
  icon: string;
  label?: LabelOf<Types>;
  disabled?: boolean;
  /** It works on the title screen too, on the run that is about to start. */
  beforeStart?: boolean;
}

/** The DOM around the playfield. React renders when this changes, so round what changes often. */
export interface Hud<Types extends GameTypes = GameTypes> {
  figures: Figure<LabelOf<Types>>[];
  buttons?: BarButton<Types>[];
  /** A question that holds the player's input until it is answered. The first choice leads. */
  prompt?: {
    title: LabelOf<Types>;
    choices: { label: LabelOf<Types>; action: Types['action'] }[];
  };
  /** The playfield as a table for screen readers. A cell is a number or a label. */
  mirror?: { caption: LabelOf<Types>; rows: (number | LabelOf<Types>)[][] };
}

export interface Report<Types extends GameTypes = GameTypes> {
  /** What ended the run. */
  ending: LabelOf<Types>;
  figures: Figure<LabelOf<Types>>[];
}

/** For a game whose run is kept for later rather than ended when the player leaves. */
export interface Saving<Types extends GameTypes = GameTypes> {
  /** What is stored is a released format: see docs/storage.md. */
  pack(state: Types['state']): unknown;
  /** Returns `null` for anything that `pack` could not have written under these options. */
  unpack(packed: unknown, options: Options<Types>): Types['state'] | null;
}

/** Everything that the shell knows about a game. */
export interface Game<Types extends GameTypes = GameTypes> {
  id: Types['id'];
  /** The playfield, in logical units. */
  field: Size;
  /** The root's aspect ratio, and its least height in CSS px. */
  layout: Size & { minHeight: number };
  rules: Rules<Types>;
  controls: Controls<Types>;
  /** Each control is named by the label with its key. `goal` may quote rule props, as in `{target}`. */
  labels: Record<Types['label'] | Types['control'] | GameLabel, string>;
  /** At most eight `#rrggbb` colours, named by role. */
  palette: Record<Types['colour'], string>;
  saving?: Saving<Types>;
  readOptions(read: ReadProp): Types['options'];
  readDisplay?(read: ReadProp): Types['display'];
  /** A practice run is never saved and enters no table. */
  isPractice?(options: Types['options']): boolean;
  /** Called for each new run. */
  createView(): View<Types>;
  hud(state: Types['state'], display: Types['display']): Hud<Types>;
  report(state: Types['state'], display: Types['display']): Report<Types>;
  /** Words for a screen reader. The shell already announces levels, lives and the result. */
  announce?(
    event: Types['event'],
    state: Types['state'],
    text: Text<LabelOf<Types>>,
  ): string | undefined;
  loadSounds(): Promise<{ soundtrack: Soundtrack<Types> }>;
  loadBot(): Promise<{ createBot: CreateBot<Types> }>;
}
