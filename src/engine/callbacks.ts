import type { ErrorKind } from './problems.js';
import type { Difficulty } from './rules.js';

/** Which screen a game is on. The root's `data-state` holds the same value. */
export type GameState = 'ready' | 'playing' | 'paused' | 'over';
/** Who or what changed the state. */
export type StateChangeReason =
  'player' | 'prop' | 'ref' | 'blur' | 'hidden' | 'offscreen' | 'game';
/** How a run ended. */
export type Outcome = 'won' | 'lost' | 'quit';

/** The words that one game's props and callbacks are typed in. Each list may grow. */
export interface Vocabulary {
  /** The game's id. */
  id: string;
  /** Why points are scored. */
  reason: string;
  /** Why a life is lost. */
  cause: string;
  /** The run's statistics. */
  stats: object;
  /** The game's own controls, for `keys`. */
  control: string;
  /** The game's own keys in `labels`. */
  label: string;
  /** The roles in `palette`. */
  colour: string;
}

/** What every callback receives. */
export interface GameEvent<Words extends Vocabulary = Vocabulary> {
  /** The game's id. */
  game: Words['id'];
  /** The run's difficulty. */
  difficulty: Difficulty;
  /** The seed in use, whether the host set it or the game made it up. */
  seed: string;
}

/** What `onStart` receives. */
export interface StartEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** True when a saved board is continued. */
  resumed: boolean;
}

/** What `onScore` receives. */
export interface ScoreEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** The score after the change. */
  score: number;
  /** The change, which may be negative. */
  delta: number;
  /** What the points were for. */
  reason: Words['reason'];
}

/** What `onLevelUp` receives. */
export interface LevelUpEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** The level just reached. */
  level: number;
}

/** What `onLifeLost` receives. */
export interface LifeLostEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** The lives left. */
  lives: number;
  /** What took the life. */
  cause: Words['cause'];
}

/** What `onHighScore` receives. */
export interface HighScoreEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** The new best. */
  score: number;
  /** The table's best before this run, or 0. */
  previousBest: number;
}

/** What `onGameOver` receives. */
export interface GameOverEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** The final score. */
  score: number;
  /** The level reached. */
  level: number;
  /** How the run ended. */
  outcome: Outcome;
  /** Time in play, without pauses. */
  durationMs: number;
  /** The game's own statistics. */
  stats: Words['stats'];
  /** The rule props that differ from their defaults, as in `lives=5&startLevel=3`. */
  variant: string;
  /** True if the run used slow speed or a hint. */
  assisted: boolean;
  /** True if the score beat the best of its table. */
  isBest: boolean;
  /** The place in the table, from 1, or `null` outside it. */
  rank: number | null;
  /** The entry's id, for `rename`, or `null` outside the table. */
  entryId: string | null;
}

/** What `onStateChange` receives. */
export interface StateChangeEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** The state now. */
  state: GameState;
  /** The state before. */
  previous: GameState;
  /** Who or what changed it. */
  reason: StateChangeReason;
}

/** What `onError` receives. */
export interface GameErrorEvent<Words extends Vocabulary = Vocabulary> extends GameEvent<Words> {
  /** The part that failed. */
  kind: ErrorKind;
  /** The cause and what the game did about it, in English, for developers. */
  message: string;
  /** The underlying error, if there was one. */
  cause: unknown;
}

/** The callbacks of every game, in the order in which they fire within one step. */
export interface GameCallbacks<Words extends Vocabulary = Vocabulary> {
  /** A run began, or a saved one was continued. */
  onStart?: (event: StartEvent<Words>) => void;
  /** The score changed. */
  onScore?: (event: ScoreEvent<Words>) => void;
  /** The level rose. */
  onLevelUp?: (event: LevelUpEvent<Words>) => void;
  /** A life was lost. */
  onLifeLost?: (event: LifeLostEvent<Words>) => void;
  /** A run ended above the best of its table. A first score counts; a tie does not. */
  onHighScore?: (event: HighScoreEvent<Words>) => void;
  /** A run ended: won, lost or quit. */
  onGameOver?: (event: GameOverEvent<Words>) => void;
  /** The game moved between ready, playing, paused and over. */
  onStateChange?: (event: StateChangeEvent<Words>) => void;
  /** Something went wrong and the game carried on. Without it, the console gets one message. */
  onError?: (event: GameErrorEvent<Words>) => void;
}
