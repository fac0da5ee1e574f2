import type { AriaAttributes, CSSProperties } from 'react';
import type { GameTypes } from '../../engine/types.js';
import type { GameCallbacks, HostTypes } from '../../runtime/callbacks.js';
import type { CommonControl } from '../../runtime/input/keys.js';
import type { GameLabel, Labels, ShellLabel } from '../../runtime/labels.js';
import type { Theme } from '../../runtime/props/common.js';
import type { Difficulty } from '../../engine/rules.js';
import type { ScoreStorage } from '../../runtime/storage/records.js';

/** What goes to the root element, with any `aria-*` and `data-*` attribute. */
export interface RootProps extends AriaAttributes {
  /** Goes to the root element. */
  className?: string;
  /** Goes to the root element. A `height` or `maxHeight` here is respected. */
  style?: CSSProperties;
  /** Goes to the root element. */
  id?: string;
  /**
   * For the HUD, the menus and 2048's board. Auto follows the page's `color-scheme`, then the system's.
   * @default 'auto'
   */
  theme?: Theme;
}

/** Parts of the shell that can be left out. */
export interface Features {
  /** The Share button on the result screen. */
  share?: boolean;
  /** The name field for a top-ten score. */
  nameEntry?: boolean;
  /** The full-screen button. */
  fullscreen?: boolean;
  /** The tables, the best score and the celebration. Scores are still recorded. */
  highScores?: boolean;
}

/** The props that mean the same in every game. */
export interface CommonProps extends RootProps {
  /** Omitted: the player picks on the title screen, and the pick is remembered. */
  difficulty?: Difficulty;
  /** The same seed and the same play give the same run, within one release. Omitted: fresh each run. */
  seed?: string | number;
  /**
   * Holds the game. Back at `false`, it resumes if it has focus, and otherwise offers Resume.
   * @default false
   */
  paused?: boolean;
  /**
   * Pauses when focus leaves. A hidden or off-screen game pauses regardless.
   * @default true
   */
  pauseOnBlur?: boolean;
  /**
   * Silent, whatever the player chose, and howler is never loaded.
   * @default false
   */
  muted?: boolean;
  /**
   * Silent until the player turns the sound on.
   * @default false
   */
  defaultMuted?: boolean;
  /**
   * From 0 to 1. It scales the player's own music and effects levels.
   * @default 1
   */
  volume?: number;
  /**
   * The on-screen arrows. Auto shows them to a finger where there is room, or if the player asks.
   * @default 'auto'
   */
  touchControls?: 'auto' | boolean;
  /** Parts of the shell to leave out. Each is `true` by default. */
  features?: Features;
  /** Goes on the scores, in place of the name field. It is cut at 12 characters. */
  playerName?: string;
  /**
   * A bot plays behind the title screen, with no sound, callbacks or stored scores.
   * @default false
   */
  demo?: boolean;
  /**
   * Takes focus on mount.
   * @default false
   */
  autoFocus?: boolean;
  /**
   * The namespace for scores, settings and saves.
   * @default 'coinop'
   */
  storageKey?: string;
  /**
   * Where they are stored; `null` keeps them in the page's memory.
   * @default localStorage
   */
  storage?: ScoreStorage | null;
}

/** The props of every game, in that game's types. */
export interface GameProps<Types extends HostTypes = GameTypes>
  extends CommonProps, GameCallbacks<Types> {
  /** CSS colours by role, from which the shades derive. */
  palette?: Partial<Record<Types['colour'], string>>;
  /** Every word that a player sees or hears, as plain strings with `{placeholders}`. */
  labels?: Labels<Types['label'] | Types['control'] | GameLabel | ShellLabel>;
  /**
   * Keys for each control; `[]` unbinds it. One character matches `event.key`, and a longer
   * value matches `event.code`.
   */
  keys?: Partial<Record<Types['control'] | CommonControl, readonly string[]>>;
}
