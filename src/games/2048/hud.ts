import type { Game } from '../../runtime/game.js';
import { rowsOf, sizeOf } from './board.js';
import { rules } from './rules.js';
import type { Types } from './types.js';

const UNDO_ICON = 'M8 4 4 8l4 4M4 8h10a6 6 0 0 1 0 12H8';
const HINT_ICON = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';
const NEW_GAME_ICON = 'M12 5v14M5 12h14';

const FIRST_GOAL = 64;
const PRECIOUS_MOVES = 20;

export const hud: Game<Types>['hud'] = ({ cells, target }) => [
  { label: 'nextTile', value: Math.max(2 * Math.max(...cells), Math.min(FIRST_GOAL, target)) },
];

export const stakes: Game<Types>['stakes'] = ({ moves, phase }) => ({
  isPrecious: moves >= PRECIOUS_MOVES,
  finish: phase === 'continuing' ? { type: 'finish' } : undefined,
});

export const buttons: Game<Types>['buttons'] = ({ history }) => [
  { control: 'undo', icon: UNDO_ICON, disabled: history.length === 0 },
  { control: 'hint', icon: HINT_ICON },
  { control: 'restart', icon: NEW_GAME_ICON, label: 'newGame' },
];

export const mirror: Game<Types>['mirror'] = ({ cells }) => ({
  caption: 'board',
  rows: rowsOf(cells).map((row) => row.map((cell) => cell || 'empty')),
});

export const prompt: Game<Types>['prompt'] = ({ phase, locked }) =>
  phase === 'deciding' && !locked
    ? { title: 'targetMade', choices: [{ type: 'keepGoing' }, { type: 'finish' }] }
    : undefined;

export const summary: Game<Types>['summary'] = (state) => {
  const { stats } = rules.status(state);
  return {
    ending: state.locked ? 'endLocked' : 'endFinished',
    figures: (['bestTile', 'moves', 'undos', 'hints'] as const).map((label) => ({
      label,
      value: stats[label],
    })),
  };
};

export const announce: Game<Types>['announce'] = (event, { cells, score }, text) => {
  const direction = 'direction' in event ? text(event.direction) : '';
  if (event.type === 'blocked') return text('announceBlocked', { direction });
  if (event.type === 'hinted') return text('announceHint', { direction });
  if (event.type === 'undone') return text('announceUndo', { score });
  if (event.type !== 'moved') return undefined;

  const { spawned, merged } = event;
  const size = sizeOf(cells);
  const [row, column] = [Math.floor(spawned / size) + 1, (spawned % size) + 1];
  const move = text('announceMove', { direction, value: cells[spawned], row, column });
  const values = merged.map((cell) => text(cells[cell] ?? 0)).join(', ');
  return values ? `${move} ${text('announceMerge', { values, score })}` : move;
};
