import type { Direction } from '../../engine/math.js';
import type { CommonEvent } from '../../engine/events.js';
import type { Difficulty } from '../../engine/rules.js';
import type { Cells, Slide } from './board.js';
import type { labels } from './labels.js';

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
  state: Puzzle;
  action: PuzzleAction;
  event: PuzzleEvent;
  options: { size: number; target: number; initialBoard: Cells | null };
  display: object;
}
