// Unlike Vitest's own jsdom, this one is not the global object, and only some of its names are copied.
import 'global-jsdom/register';
import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { components } from './support/components.js';
import { GAMES } from './support/games.js';

const { Arcade, HighScores } = components;

test.each(GAMES)('$name mounts, plays and unmounts under global-jsdom', async ({ id, name }) => {
  expect(globalThis).not.toHaveProperty('addEventListener');
  const [Game, onError] = [components[name], vi.fn()];
  const user = userEvent.setup({ delay: null, document });
  const page = render(
    <>
      <Game onError={onError} />
      <HighScores game={id} />
      <Arcade games={[Game]} />
    </>,
  );
  await user.click(page.getByText('Play'));
  await user.keyboard('{ArrowLeft}{ArrowUp}p');
  expect(page.container.firstChild.dataset.state).toBe('paused');
  page.unmount();
  expect(onError.mock.calls).toEqual([]);
});
