import { readFileSync } from 'node:fs';
import { waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openFolder } from '../../../src/runtime/leaderboard/papers.js';
import stored from '../../fixtures/leaderboard/browser-v1.json';
import { tally } from '../../support/contest.js';
import { emptyDatabase } from '../../support/database.js';
import { memoryStorage } from '../../support/memoryStorage.js';
import { goOnline, openGame, speedUpTime } from './online.js';

test('what a browser kept at version 1 is taken up', async () => {
  speedUpTime();
  const db = await emptyDatabase();
  await db.exec(readFileSync('tests/fixtures/leaderboard/tables-v1.sql', 'utf8'));
  const server = await goOnline({ db, boards: [{ game: tally }, { game: tally, daily: true }] });
  const storage = memoryStorage(stored);
  const game = await openGame({ storage, daily: true });
  await waitFor(() => expect(storage.getItem('coinop:unsent:tally')).toBeNull());
  expect([await server.lines(), await server.lines({ seed: '2027-03-10' })]).toEqual([
    ['Ann 9', 'Bob 9'],
    ['Bobby 6'],
  ]);

  // Under any other nonce or key, this would be a second attempt or another player's first.
  await game.start();
  expect(server.requests.find(({ type }) => type === 'ticket')).toMatchObject({
    player: stored['coinop:player'].key,
    nonce: stored['coinop:nonces:tally'].entries[0].nonce,
  });
  const tickets = openFolder(
    { storage, namespace: 'coinop' },
    'tickets',
    '2048',
    expect.unreachable,
  );
  expect([tickets.read(), game.errors()]).toEqual([stored['coinop:tickets:2048'].entries, []]);
});

test.each(['player', 'unsent:tally', 'nonces:tally'])(
  'junk in %s is set aside, and a run still enters',
  async (name) => {
    await goOnline({ boards: [{ game: tally, daily: true }] });
    const junk = JSON.stringify({ version: 1, key: 7, entries: [null, { id: 1 }] });
    const storage = memoryStorage({ [`coinop:${name}`]: junk });
    const game = await openGame({ storage, daily: true });
    await game.play(2);
    await game.says('Number 1');
    expect(storage.getItem(`coinop:${name}:unreadable-1`)).toBe(junk);
  },
);
