import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { Frogger } from '../../src/index.js';
import { loaded, mountGame } from '../support/mount.js';

const user = userEvent.setup({ delay: null });
const button = (name) => screen.queryByRole('button', { name });
const click = (name) => user.click(button(name));

afterEach(() => {
  history.replaceState(null, '', '/');
  document.querySelector('link')?.remove();
});

async function shareWith(props) {
  const share = vi.fn();
  vi.stubGlobal('navigator', { share });
  const game = mountGame(Frogger, { seed: 'road', ...props });
  game.command('start');
  game.command('finish');
  await click('Share');
  await loaded();
  return { ...game, ...share.mock.calls[0][0] };
}

test.each([
  ['/play?token=1', '/play'],
  ['/play?token=1#/games/frog', '/play#/games/frog'],
  ['/#!/games?token=1', '/#!/games'],
  ['/#access_token=1', '/'],
  ['/#scores', '/'],
])('from %s, the link is %s', async (address, shared) => {
  history.replaceState(null, '', address);
  expect((await shareWith()).url).toBe(location.origin + shared);
});

test('a canonical link wins over the address', async () => {
  document.head.insertAdjacentHTML('beforeend', '<link rel="canonical" href="/frog?edition=2">');
  expect((await shareWith()).url).toBe(`${location.origin}/frog?edition=2`);
});

test('share is given what onGameOver was, and what it omits keeps its default', async () => {
  const share = vi.fn(({ seed }) => ({ url: `/c?seed=${seed}` }));
  const { text, url, calls } = await shareWith({ share });
  expect([text, url]).toEqual(['Frog Crossing: I scored 0', `${location.origin}/c?seed=road`]);
  expect(share.mock.calls).toEqual([calls('onGameOver')]);
});

test('an empty url leaves the link out', async () => {
  expect(await shareWith({ share: () => ({ url: '' }) })).not.toHaveProperty('url');
});

test.each([
  [() => 'text', /^share must return/],
  [async () => ({ text: 'late' }), /^share must return/],
  [() => ({ text: ['a'] }), /^share’s text is/],
])('a share that returns something else is reported: %s', async (share, message) => {
  const { text, calls } = await shareWith({ share });
  expect(text).toMatch(/I scored/);
  expect(calls('onError')).toMatchObject([
    { kind: 'props', message: expect.stringMatching(message) },
  ]);
});

test('what share throws is the host’s, and the default is shared', async () => {
  vi.stubGlobal('reportError', vi.fn());
  const { text } = await shareWith({ share: ({ missing }) => missing.text });
  expect([text, reportError.mock.calls]).toEqual([
    'Frog Crossing: I scored 0',
    [[expect.any(TypeError)]],
  ]);
});
