import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode } from 'react';
import { Game2048 } from '../../src/index.js';
import version1 from '../fixtures/storage-v1.json';
import { memoryStorage } from '../support/memoryStorage.js';

export const SAVE_KEY = 'coinop:save:2048:normal::';
const NAMES = 'onStart onScore onWin onHighScore onGameOver onStateChange onError'.split(' ');
export const user = userEvent.setup({ delay: null });
export const click = (name) => user.click(screen.getByRole('button', { name }));
export const cells = () =>
  within(screen.getByRole('table', { name: 'Board' }))
    .getAllByRole('cell')
    .map((cell) => Number(cell.textContent) || 0);
export const storedScores = (storage) =>
  JSON.parse(storage.getItem('coinop:scores:2048'))?.entries ?? [];

export function mount(props = {}) {
  const log = [];
  const ref = createRef();
  const storage = props.storage ?? memoryStorage();
  const recorders = Object.fromEntries(NAMES.map((name) => [name, (e) => log.push([name, e])]));
  const element = (changes) => (
    <StrictMode>
      <Game2048 ref={ref} storage={storage} {...recorders} {...props} {...changes} />
    </StrictMode>
  );
  const view = render(element());
  return {
    ...view,
    ref,
    storage,
    log,
    calls: (wanted) => log.filter(([name]) => name === wanted).map(([, payload]) => payload),
    update: (changes) => view.rerender(element(changes)),
    state: () => view.container.firstChild.dataset.state,
  };
}

/** The stored board, one move to the left from locking with 1,160 points. */
export function nearlyLocked(phase = 'racing') {
  const board = [16, 16, 8, 64, 8, 64, 16, 32, 16, 32, 8, 64, 8, 64, 16, 32];
  const save = version1[SAVE_KEY];
  return { [SAVE_KEY]: { ...save, state: { ...save.state, cells: board, hints: 0, phase } } };
}
