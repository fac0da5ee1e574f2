import type { Direction } from '../../engine/math.js';
import type { CommonEvent } from '../../engine/events.js';
import type { Difficulty } from '../../engine/rules.js';
import type { Cells, Slide } from './board.js';
import type { labels } from './labels.js';
import type { SPRITE_ROLES } from './roles.js';

/** The statistics of a 2048 run. */
export interface Game2048Stats {
  /** Moves that changed the board, less those taken back. */
  moves: number;
  /** The largest tile on the board. */
  bestTile: number;
  /** Moves taken back. */
  undos: number;
  /** Hints shown. */
  hints: number;
}

/** What undo brings back. */
export interface Position {
  cells: Cells;
  score: number;
  /** The state of the random stream. */
  random: number;
}

export interface Puzzle {
  difficulty: Difficulty;
  target: number;
  /** The `undo` prop. The difficulty has its say as well. */
  undo: boolean;
  cells: Cells;
  score: number;
  /** Oldest first. */
  history: Position[];
  moves: number;
  undos: number;
  hints: number;
  /** The hint on show. */
  hint: Direction | null;
  /** Anything but `racing` means that the target has been made. */
  phase: 'racing' | 'deciding' | 'continuing' | 'finished';
  locked: boolean;
}

export type PuzzleAction =
  { type: 'move' | 'hint'; direction: Direction } | { type: 'undo' | 'keepGoing' | 'finish' };

export type Moved = {
  type: 'moved';
  direction: Direction;
  slides: Slide[];
  merged: number[];
  spawned: number;
};

export type PuzzleEvent =
  | CommonEvent<Types['reason'], never>
  | Moved
  | { type: 'blocked' | 'hinted'; direction: Direction }
  | { type: 'undone' | 'decided' | 'locked' };

/** The types that this game is written in. */
export interface Types {
  id: '2048';
  reason: 'merge' | 'undo';
  cause: never;
  stats: Game2048Stats;
  control: 'undo' | 'hint';
  label: keyof typeof labels;
  colour: 'cool' | 'mild' | 'warm' | 'hot' | 'rare' | 'board';
  sprite: (typeof SPRITE_ROLES)[number];
  sound: 'slide' | 'merge' | 'bestTile' | 'blocked' | 'undone' | 'hinted' | 'win' | 'locked';
  details: {
    /** The last board, row by row, with 0 for an empty cell. */
    board: number[][];
  };
  state: Puzzle;
  action: PuzzleAction;
  event: PuzzleEvent;
  options: { size: number; target: number; initialBoard: Cells | null; undo: boolean };
  display: object;
}
