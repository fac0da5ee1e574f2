import { defineRules } from '../../engine/defineRules.js';
import { DIRECTIONS, times, type Direction } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { award } from '../../engine/events.js';
import type { Context } from '../../engine/rules.js';
import { oneOf } from '../../engine/specs.js';
import { emptyCells, isLocked, slide } from './board.js';
import { options } from './options.js';
import { STARTING_TILES, TUNING } from './tuning.js';
import type { Puzzle, PuzzleEvent, Types } from './types.js';

function addTile(state: Puzzle, random: Random): number {
  const cell = random.pick(emptyCells(state.cells));
  state.cells[cell] = random.chance(TUNING[state.difficulty].chanceOfFour) ? 4 : 2;
  return cell;
}

function move(state: Puzzle, direction: Direction, context: Context<PuzzleEvent>): void {
  const { cells, slides, merged, gain, moved } = slide(state.cells, direction);
  if (!moved) return context.emit({ type: 'blocked', direction });

  state.history.push({ cells: state.cells, score: state.score, random: context.random.state });
  const undoDepth = state.undo ? TUNING[state.difficulty].undoDepth : 0;
  if (state.history.length > undoDepth) state.history.shift();
  state.cells = cells;
  state.moves++;
  state.hint = null;
  const spawned = addTile(state, context.random);
  state.locked = isLocked(cells);
  context.emit({ type: 'moved', direction, slides, merged, spawned });
  award(state, gain, 'merge', context);

  if (state.phase === 'racing' && merged.some((cell) => (cells[cell] ?? 0) >= state.target)) {
    state.phase = 'deciding';
    context.emit({ type: 'win' });
  } else if (state.locked) context.emit({ type: 'locked' });
}

function takeBack(state: Puzzle, context: Context<PuzzleEvent>): void {
  const position = state.history.pop();
  if (!position) return;
  state.cells = position.cells;
  // Undo rewinds the random stream too, so that it cannot be used to reroll a tile.
  context.random.state = position.random;
  state.moves--;
  state.undos++;
  state.hint = null;
  context.emit({ type: 'undone' });
  award(state, position.score - state.score, 'undo', context);
}

export const rules = defineRules<Types>({
  id: '2048',
  version: 1,
  isBuiltIn: true,
  isWonByGoalAlone: true,
  options,
  actions: {
    move: { direction: oneOf(DIRECTIONS) },
    hint: { direction: oneOf(DIRECTIONS) },
    undo: {},
    keepGoing: {},
    finish: {},
  },

  create({ difficulty, size, target, initialBoard, undo }, random) {
    const cells = initialBoard ? [...initialBoard] : times(size * size, () => 0);
    const state: Puzzle = {
      difficulty,
      target,
      undo,
      cells,
      score: 0,
      history: [],
      moves: 0,
      undos: 0,
      hints: 0,
      hint: null,
      phase: 'racing',
      locked: isLocked(cells),
    };
    if (!cells.some(Boolean)) times(STARTING_TILES, () => addTile(state, random));
    return state;
  },

  act(state, action, context) {
    const isFinishing = state.phase === 'continuing' && action.type === 'finish';
    if (state.phase === 'deciding' || isFinishing) {
      if (action.type !== 'keepGoing' && action.type !== 'finish') return;
      state.phase = action.type === 'finish' ? 'finished' : 'continuing';
      context.emit({ type: 'decided' });
    } else if (action.type === 'move') move(state, action.direction, context);
    else if (action.type === 'undo') takeBack(state, context);
    else if (action.type === 'hint') {
      if (!state.hint) state.hints++;
      state.hint = action.direction;
      context.emit({ type: 'hinted', direction: action.direction });
    }
  },

  status: ({ score, cells, moves, undos, hints, phase, locked }) => ({
    score,
    level: 1,
    lives: null,
    stats: { moves, bestTile: Math.max(...cells), undos, hints },
    over: locked || phase === 'finished',
    won: phase !== 'racing',
    assisted: hints > 0,
    isStopped: phase === 'finished',
  }),
});
