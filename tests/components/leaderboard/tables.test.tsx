import { act, render, renderHook, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { HighScores, useHighScores } from '../../../src/index.js';
import { tally } from '../../support/contest.js';
import { memoryStorage } from '../../support/memoryStorage.js';
import { loaded } from '../../support/mount.js';
import { click, FAULTS, goOnline, openGame, rowsOf, speedUpTime, URL, user } from './online.js';

const tableCalled = (name) => screen.findByRole('table', { name });

async function withRivals(count: number, options?) {
  const server = await goOnline(options);
  for (let index = 1; index <= count; index++) await server.rival(`p${index}`).play(10 + index);
  return server;
}

test('the result and the title show the shared table beside the player’s own, and a rank below the ten', async () => {
  await withRivals(12);
  const game = await openGame();
  await game.says('Leaderp1222');
  expect(game.storage.items.size).toBe(0);
  await game.play(2);
  await game.says('Number 13 on the leaderboard');
  for (const menu of ['result', 'title']) {
    await click('High scores');
    await waitFor(async () =>
      expect(rowsOf(await tableCalled('Leaderboard')).slice(8), menu).toEqual([
        '9 p4 14',
        '10 p3 13',
        '13 You 2',
      ]),
    );
    expect(rowsOf(await tableCalled('High scores'))).toEqual(['1 Player 2']);
    await click('Back');
    game.command('quit');
  }
  await game.says('Your rank13');
});

test('a row’s run is watched, with no callback, and Back leads to the menu', async () => {
  const server = await withRivals(2);
  const game = await openGame();
  await click('High scores');
  server.faults.replay = FAULTS.down;
  await click('Watch run: p1');
  await game.says('can’t be reached');
  delete server.faults.replay;
  await click('Retry');
  await waitFor(() =>
    expect(screen.getByRole('group', { name: 'Replay' })).toHaveAttribute('aria-busy', 'false'),
  );
  await user.keyboard('{End}');
  expect(game.ref.current.getStatus().score).toBe(11);
  await click('Back');
  await screen.findByRole('button', { name: 'Play' });
  expect(game.log.map(([name]) => name)).toEqual(['onError']);
});

test('a run on a shared seed has no button to watch it', async () => {
  const server = await goOnline({ boards: [{ game: tally, seed: 5 }] });
  await server.rival('bob').play(3, { seed: 5 });
  await openGame({ seed: 5 });
  await click('High scores');
  expect(within(await tableCalled('Leaderboard')).queryByRole('button')).toBeNull();
});

test('a table that is loading, out of reach or empty says so', async () => {
  const pass = speedUpTime();
  const server = await goOnline();
  server.faults.standings = FAULTS.silent;
  const game = await openGame({ labels: { sharedEmpty: 'Nadie', sharedEmty: 'Nadie' } });
  await click('High scores');
  await game.says('Loading…');
  await pass(10_000);
  await game.says('The leaderboard can’t be reached.');
  delete server.faults.standings;
  await click('Retry');
  await game.says('Nadie');
  expect(game.errors()[0]).toMatch(/^props: labels.sharedEmty is unknown.*sharedEmpty/);
});

test('a name that is typed is a rename, stays text, and goes with the next run', async () => {
  const server = await goOnline();
  const game = await openGame();
  await game.play(0);
  await game.says('Number 1');
  await user.type(screen.getByRole('textbox'), '<img src=x>');
  await waitFor(async () => expect(await server.lines()).toEqual(['<img src=x> 0']));
  await game.play(1);
  await game.says('Number 1');
  expect(server.requests.findLast(({ type }) => type === 'run').name).toBe('<img src=x>');
  await click('High scores');
  await waitFor(async () =>
    expect(rowsOf(await tableCalled('Leaderboard'))).toEqual(['1 <img src=x> 1']),
  );
  expect(game.root.querySelector('img')).toBeNull();
});

test('a name from the site’s sign-in hides the name field', async () => {
  await goOnline({ identify: () => ({ id: 1, name: 'Ann Lee' }) });
  const game = await openGame();
  await game.play(3);
  expect(screen.queryByRole('textbox')).toBeNull();
  await game.says('Number 1');
});

test('neither a game nor a table asks anything until it is seen, nor after it has gone', async () => {
  const pass = speedUpTime();
  const server = await goOnline();
  const observers = new Set();
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(readonly tell) {}
      observe = () => observers.add(this);
      disconnect = () => observers.delete(this);
    },
  );
  const game = await openGame();
  const table = render(<HighScores game="tally" leaderboard={URL} />);
  await loaded();
  await pass(60_000);
  expect(server.requests).toEqual([]);

  act(() => [...observers].forEach(({ tell }) => tell([{ isIntersecting: true }])));
  await within(table.container).findByText('No scores yet');
  expect(server.count('standings')).toBe(2);
  server.faults.run = FAULTS.down;
  await game.play(1);
  await game.says('Not sent yet');
  for (const view of [game, table]) view.unmount();
  const count = server.requests.length;
  await pass(120_000);
  expect([server.requests.length, vi.getTimerCount(), observers.size]).toEqual([count, 0, 0]);
});

test('HighScores follows this page’s runs at once, and others’ in half a minute', async () => {
  const pass = speedUpTime();
  const server = await withRivals(1);
  const game = await openGame({ playerName: 'Ann' });
  const { container } = render(
    <HighScores game="tally" limit={1} leaderboard={URL} storage={game.storage} />,
  );
  const expectRows = (...rows) => waitFor(() => expect(rowsOf(container)).toEqual(rows));
  await expectRows('1 p1 Normal 11');
  await game.play(2);
  await expectRows('1 p1 Normal 11', '2 Ann Normal 2');
  await server.rival('cy').play(20, { difficulty: 'hard' });
  await pass(30_000);
  await expectRows('1 cy Hard 20', '3 Ann Normal 2');
});

test('useHighScores gives the shared scores and a status, and writes only to its own storage', async () => {
  const pass = speedUpTime();
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const server = await withRivals(2);
  const storage = memoryStorage();
  const { result, rerender } = renderHook(
    (leaderboard) => useHighScores('tally', { leaderboard, storage }),
    { initialProps: URL },
  );
  expect(result.current).toMatchObject({ status: 'loading', scores: [], best: 0 });
  await waitFor(() => expect(result.current).toMatchObject({ status: 'ready', best: 12 }));
  const { scores } = result.current;
  expect(scores[0]).toEqual({
    ...{
      id: expect.any(String),
      name: 'p2',
      score: 12,
      level: 1,
      date: expect.stringMatching(/^2027/),
    },
    ...{ difficulty: 'normal', variant: '', seed: null, assisted: false },
  });

  act(() => void result.current.add({ score: 99 }));
  server.faults.standings = FAULTS.down;
  await pass(30_000);
  expect(result.current).toMatchObject({ status: 'error', scores });
  expect(warn).toHaveBeenCalledOnce();
  rerender(null);
  expect(result.current).toMatchObject({ status: 'ready', best: 99 });
  expect(await server.lines()).toEqual(['p2 12', 'p1 11']);
});
