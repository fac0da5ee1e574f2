import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Game2048 } from '../../src/index.js';
import version1 from '../fixtures/storage-v1.json';
import { mountGame } from '../support/mount.js';

export const SAVE_KEY = 'coinop:save:2048:normal::';
export const user = userEvent.setup({ delay: null });
export const click = (name) => user.click(screen.getByRole('button', { name }));
export const cells = () =>
  within(screen.getByRole('table', { name: 'Board' }))
    .getAllByRole('cell')
    .map((cell) => Number(cell.textContent) || 0);
export const storedScores = (storage) =>
  JSON.parse(storage.getItem('coinop:scores:2048'))?.entries ?? [];

export function mount(props = {}) {
  const game = mountGame(Game2048, props);
  return { ...game, state: () => game.container.firstChild.dataset.state };
}

/** The stored board, one move to the left from locking with 1,160 points. */
export function nearlyLocked(phase = 'racing') {
  const board = [16, 16, 8, 64, 8, 64, 16, 32, 16, 32, 8, 64, 8, 64, 16, 32];
  const save = version1[SAVE_KEY];
  return { [SAVE_KEY]: { ...save, state: { ...save.state, cells: board, hints: 0, phase } } };
}
