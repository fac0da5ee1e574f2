import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, vi } from 'vitest';
import { createGame } from '../../../src/index.js';
import { createLeaderboard } from '../../../src/server.js';
import { playerAt, SECRET, SITE, tally } from '../../support/contest.js';
import { emptyDatabase } from '../../support/database.js';
import { loaded, mountGame } from '../../support/mount.js';
import { tally as definition } from '../../support/tally.js';

export const URL = '/api/scores';
export const Tally = createGame({ ...definition(), rules: tally });
export const user = userEvent.setup({ delay: null });
export const click = async (name) => user.click(await screen.findByRole('button', { name }));

export const FAULTS = {
  down: () => Promise.reject(new TypeError('Failed to fetch')),
  silent: () => new Promise(() => {}),
  /** The server acts, and its reply is lost. */
  deaf: (answer) => answer().then(FAULTS.down),
};

/** A true server behind the page's `fetch`. `faults` breaks the line for requests of some types. */
export async function goOnline(options = {}) {
  const db = options.db ?? (await emptyDatabase());
  const server = createLeaderboard({ db, secret: SECRET, boards: [{ game: tally }], ...options });
  // Making the tables holds this thread, which must not count against a ticket's three seconds.
  await server.forget('nobody');
  const [faults, requests] = [{}, []];
  vi.stubGlobal('fetch', async (url, { method, body }) => {
    const fields = body
      ? JSON.parse(body)
      : Object.fromEntries(new URLSearchParams(url.split('?')[1]));
    requests.push(fields);
    const answer = () => server.fetch(new Request(SITE + url, { method, body }));
    return faults[fields.type] ? faults[fields.type](answer) : answer();
  });
  return {
    ...{ ...server, faults, requests },
    count: (type) => requests.filter((request) => request.type === type).length,
    rival: (id) => playerAt(server.fetch, id),
    lines: async (which = {}) =>
      (await server.top({ game: tally, ...which })).map(({ name, score }) => `${name} ${score}`),
  };
}

export async function openGame(props = {}, Game = Tally) {
  const game = mountGame(Game, { leaderboard: URL, ...props });
  await loaded();
  const reaches = (state) => waitFor(() => expect(game.root.dataset.state).toBe(state));
  async function start(method = 'start') {
    const before = game.calls('onStart').length;
    game.command(method);
    await waitFor(() => expect(game.calls('onStart')).toHaveLength(before + 1));
  }
  return {
    ...{ ...game, reaches, start },
    /** A whole run of the tally. */
    async play(score: number) {
      await start();
      for (let count = 0; count < score; count++) game.press('up');
      game.command('finish');
    },
    says: (words) => waitFor(() => expect(game.root).toHaveTextContent(words)),
    errors: () => game.calls('onError').map(({ kind, message }) => `${kind}: ${message}`),
  };
}

/** Timers and the date also jump when they are told to. */
export function speedUpTime() {
  vi.useFakeTimers({
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    shouldAdvanceTime: true,
    now: Date.parse('2027-03-10T12:00Z'),
  });
  return (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
}

export const rowsOf = (table) =>
  [...table.querySelectorAll('tbody tr')].map((row) =>
    [...row.cells]
      .map((cell) => cell.textContent)
      .join(' ')
      .replace(/ +/g, ' ')
      .trim(),
  );
