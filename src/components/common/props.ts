import type { AriaAttributes, CSSProperties } from 'react';
import type { GameTypes, SoundOf, SpriteOf } from '../../engine/types.js';
import type { GameCallbacks, HostTypes, Result } from '../../runtime/callbacks.js';
import type { CommonControl } from '../../runtime/input/keys.js';
import type { GameLabel, Labels, ShellLabel } from '../../runtime/labels.js';
import type { SharedLabel } from '../../runtime/leaderboard/labels.js';
import type { Theme } from '../../runtime/props/common.js';
import type { Difficulty } from '../../engine/rules.js';
import type { ScoreStorage } from '../../runtime/storage/records.js';
import type { Screens } from './screens.js';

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
  /** With none, the field shows at once, and the first tap or game key starts the run as a move. */
  titleScreen?: boolean;
  /** The Restart and New game buttons, and their key. Play again stays. */
  restart?: boolean;
  /** The player's slow speeds. With none, a slow speed that was chosen elsewhere does not apply. */
  speed?: boolean;
  /** The medals on the result screen. `onGameOver` still has `medal`. */
  medals?: boolean;
  /** The Watch run button on the result screen. `onGameOver` still has `replay`. */
  replay?: boolean;
}

/** The features of 2048, which has one more. */
export interface FeaturesWithHint extends Features {
  /** The Hint button and its key. */
  hint?: boolean;
}

/** A URL, or what a bundler makes of an imported file. */
export type Address = string | URL | { src: string };

/** The props that mean the same in every game. */
export interface CommonProps extends RootProps {
  /** Omitted: the player picks on the title screen, and the pick is remembered. */
  difficulty?: Difficulty;
  /** The same seed and the same play give the same run, under one version of the rules. Omitted: fresh each run. */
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
  /**
   * A rule prop, from 5 to 3600: the run ends after this many seconds of play, which the HUD counts
   * down. Lives can still end it sooner.
   */
  roundSeconds?: number;
  /** A goal. It is shown in the HUD, cheered when it is passed, and settled on the result screen. */
  scoreToBeat?: number;
  /**
   * One game a day for everyone: the day is the seed, whatever `seed` says. Once the attempts are
   * used, the game shows the day's result, the streak and the time of the next.
   * @default false
   */
  daily?:
    | boolean
    | {
        /**
         * Where the day is counted, such as `'Europe/Berlin'`.
         * @default 'UTC'
         */
        timeZone?: string;
        /**
         * From 1 to 100. An attempt counts from its start.
         * @default 1
         */
        attempts?: number;
      };
  /**
   * A run from `onGameOver`, to watch in place of the title screen. Whoever then plays has its
   * seed, difficulty and rule props, and its score to beat.
   */
  replay?: string | null;
  /**
   * The URL of your server's `createLeaderboard`. Each run is then played on a ticket from it, and
   * sent to it, and the shared table is shown beside the player's own.
   */
  leaderboard?: string | null;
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
  labels?: Labels<Types['label'] | Types['control'] | GameLabel | ShellLabel | SharedLabel>;
  /**
   * Keys for each control; `[]` unbinds it. One character matches `event.key`, and a longer
   * value matches `event.code`.
   */
  keys?: Partial<Record<Types['control'] | CommonControl, readonly string[]>>;
  /** Your own screens, in place of ours. Each function is called on every render, and returns JSX. */
  screens?: Screens<Types>;
  /** Pictures by role. Each is fitted to the figure that it replaces, and moves like it. */
  sprites?: Partial<Record<SpriteOf<Types> | 'logo', Address>>;
  /** Audio files by role. `null` silences one. */
  sounds?: Partial<Record<SoundOf<Types> | 'music', Address | null>>;
  /** What the Share button shares. What it omits keeps its default. */
  share?: (result: Result<Types>) => { text?: string; url?: string | URL } | undefined;
}
