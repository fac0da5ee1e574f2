import { act, render } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { vi } from 'vitest';
import { finishWithScore, scoreAtLeast, sessions } from './drive.js';
import { memoryStorage } from './memoryStorage.js';

/** In the order in which they fire. */
export const CALLBACKS =
  'onStart onScore onLevelUp onLifeLost onHighScore onGameOver onStateChange onError'.split(' ');

/** Lets what a game loads on demand arrive. */
export const loaded = () => act(() => vi.dynamicImportSettled());

/** One game under StrictMode, with a storage of its own and every callback recorded. */
export function mountGame(Game, props = {}) {
  const [log, ref, storage] = [[], createRef(), props.storage ?? memoryStorage()];
  const recorders = Object.fromEntries(
    [...CALLBACKS, 'onWin', 'onVerified'].map((each) => [each, (e) => log.push([each, e])]),
  );
  const element = (changes) => (
    <StrictMode>
      <Game ref={ref} storage={storage} {...recorders} {...props} {...changes} />
    </StrictMode>
  );
  const view = render(element());
  const root = view.container.firstChild;
  const session = sessions.at(-1);
  const id = root.dataset.coinop;
  return {
    ...view,
    ...{ log, ref, storage, root, session },
    calls: (wanted) => log.filter(([each]) => each === wanted).map(([, payload]) => payload),
    update: (changes) => view.rerender(element(changes)),
    command: (method) => (act(() => ref.current[method]()), root.dataset.state),
    press: (...given) => act(() => ref.current.press(...given)),
    tick: (steps) => act(() => Array.from({ length: steps }, () => session.tick())),
    score: () => act(() => scoreAtLeast(session, 3)),
    finish: () => act(() => finishWithScore(session)),
    stored: (key = 'coinop') => JSON.parse(storage.getItem(`${key}:scores:${id}`))?.entries ?? [],
    /** The HUD's figures, by name. */
    hud: () =>
      Object.fromEntries(
        [...root.querySelectorAll('.coinop-hud > *')].map((row) =>
          [...row.children].map((cell) => cell.textContent),
        ),
      ),
  };
}
