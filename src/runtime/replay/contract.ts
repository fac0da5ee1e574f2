import type { EndedBy, Outcome } from '../../engine/ending.js';
import type { Status } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import type { Game } from '../game.js';
import type { Source } from '../source.js';

/** As much of a run as the HUD and `getStatus` tell of. */
export interface Shown {
  readonly game: Game;
  readonly run: Run;
  readonly status: Status;
  readonly durationMs: number;
}

/** What the viewer's controls show. */
export interface Viewing {
  /** The label that says why the replay cannot be shown. */
  fault?: 'badReplay' | 'foreignReplay';
  /** It has been played through once, or has been found faulty. */
  isSettled: boolean;
  /** Once it has loaded. */
  ending?: { endedBy: EndedBy; outcome: Outcome };
  /** It was opened from a menu. */
  hasWayBack: boolean;
  isPlaying: boolean;
  isFinished: boolean;
  speed: number;
  /** The seek bar's value, out of `notches`. Until it has loaded, this is how far that has got. */
  notch: number;
  notches: number;
  seconds: number;
  totalSeconds: number;
}

/** Plays whichever replay its session is watching. It touches no storage, and no callback but `onError`. */
export interface Theatre {
  /** Both are as of the last `settle`. */
  readonly showing: (Source & Shown) | undefined;
  readonly viewing: Viewing | undefined;
  /** For the sound. */
  onHeard?: (events: { type: string }[]) => void;
  settle(isSeen: boolean, reducedMotion: boolean): void;
  /** The host's props, with the seed and the rules of its `replay`, for whoever plays it themselves. */
  amend(props: object): object;
  /** The game's own code has thrown. */
  giveUp(): void;

  /** It loads and shows nothing until this, nor after the function that this returns. */
  raiseCurtain(): () => void;
  /** Goes on to the game's own menu. The same text is not shown again. */
  dismiss(): void;
  goBack(): void;
  togglePlaying(): void;
  changeSpeed(by: 1 | -1, wraps?: boolean): void;
  /** From 0 to 1. */
  seekTo(fraction: number): void;
  /** By five seconds, or by one move of a turn-based run. */
  skip(by: 1 | -1): void;
  /** Playback stands still while the seek bar is held. */
  setScrubbing(isScrubbing: boolean): void;
}
