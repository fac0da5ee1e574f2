import { expect, test, vi } from 'vitest';
import { tally, tallyRun } from '../../support/contest.js';
import { contentsOf, emptyDatabase } from '../../support/database.js';
import { MINUTE, open, wait } from './open.js';

/** It gives another coupon each time that it is called. */
function coupons() {
  let count = 0;
  return vi.fn(async () => ({ code: ++count, note: '\0' }));
}

test('onRun hears of a stored run, and its reward comes back whenever the run is sent', async () => {
  const onRun = coupons();
  const { ann, top } = await open({ onRun });
  const issued = await ann.ticket();
  const replay = tallyRun(5, { seed: issued.seed });
  const replies = await Promise.all([1, 2, 3].map(() => ann.post(issued, replay)));
  replies.push(await ann.post(issued, replay));
  expect(replies).toEqual(Array(4).fill(replies[0]));
  const [entry] = await top({ game: tally });
  expect(entry).toMatchObject({ id: replies[0].entryId, replay, reward: { code: 1, note: '\0' } });
  expect(replies[0].reward).toEqual(entry.reward);
  expect(onRun.mock.calls).toEqual([[{ ...entry, reward: null }]]);
});

test.each([
  ['throws', () => Promise.reject(new Error('The coupon service is down'))],
  ['returns what JSON cannot hold', async () => 1n],
])('if onRun %s, the run stands, and sending it again calls onRun again', async (_name, fail) => {
  const onRun = coupons().mockImplementationOnce(fail);
  const { ann, lines, log } = await open({ onRun });
  const { issued, replay, ...reply } = await ann.play(5);
  expect(reply).toMatchObject({ status: 503, message: expect.not.stringMatching(/coupon|BigInt/) });
  expect([await lines(), log.mock.calls.length]).toEqual([['ann 5'], 1]);
  expect(await ann.post(issued, replay)).toMatchObject({ rank: 1, reward: { code: 1 } });
  expect(new Set(onRun.mock.calls.map(([{ id }]) => id)).size).toBe(1);
});

test('onRun is called again for a page that never came back, less and less often', async () => {
  const onRun = coupons();
  for (let count = 0; count < 2; count++) onRun.mockRejectedValueOnce(new Error('down'));
  const { ann, bob, db } = await open({ onRun });
  await ann.play(5);
  for (const [minutes, failures, reward] of [
    [1, 2, null],
    [3, 2, null],
    [1, 2, expect.stringContaining('"code":1')],
  ]) {
    wait(minutes * MINUTE);
    await bob.standings();
    await expect
      .poll(async () => (await contentsOf(db)).coinop_runs)
      .toMatchObject([{ failures, reward }]);
  }
  expect(onRun).toHaveBeenCalledTimes(3);
});

test.each(['before', 'after'])(
  'the database may fail %s any one statement of a post',
  async (when) => {
    const real = await emptyDatabase();
    let left = Infinity;
    const db = {
      async query(text, values) {
        const isFailing = left-- === 0;
        const result = isFailing && when === 'before' ? null : await real.query(text, values);
        if (isFailing) throw new Error('FATAL: password authentication failed for user "root"');
        return result;
      },
    };
    const { player, top, log } = await open({ db, onRun: ({ id }) => `for ${id}` });
    await top({ game: tally });
    for (let statement = 0; statement < 4; statement++) {
      const ann = player(`p${statement}`);
      left = statement;
      const { issued, replay, ...failed } = await ann.play(5);
      expect(failed).toMatchObject({
        status: 503,
        message: expect.not.stringMatching(/FATAL|root/),
      });
      wait(11_000);
      const reply = await ann.post(issued, replay);
      expect(reply).toMatchObject({ rank: statement + 1, reward: `for ${reply.entryId}` });
    }
    expect((await contentsOf(real)).coinop_runs).toHaveLength(4);
    expect(log.mock.calls[0][1].cause.message).toMatch('FATAL');
  },
);

test('a database that is down at first use is set up when it is back, and tickets need none', async () => {
  const real = await emptyDatabase();
  const query = vi.fn().mockRejectedValue(new Error('ECONNREFUSED'));
  const { ann, top } = await open({ db: { query } });
  const { issued, replay, status } = await ann.play(5);
  expect([issued.status, status, (await ann.standings()).status]).toEqual([200, 503, 503]);
  await expect(top({ game: tally })).rejects.toThrow('The leaderboard’s database failed.');
  query.mockImplementation((text, values) => real.query(text, values));
  expect(await ann.post(issued, replay)).toMatchObject({ rank: 1 });
});

test('several servers may be the first to use one database', async () => {
  const db = await emptyDatabase();
  const servers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => open({ db })));
  expect(await Promise.all(servers.map(({ lines }) => lines()))).toEqual(Array(6).fill([]));
});

test.each([
  ['throws', () => Promise.reject(new Error('relation "sessions" does not exist'))],
  ['gives no id', () => ({ id: undefined, name: 'Ann' })],
  ['gives an id with NUL in it', () => ({ id: 'a\0' })],
])('an identify that %s lets nobody in, and says why only in the log', async (_name, identify) => {
  const { ann, log } = await open({ identify });
  expect(await ann.ticket()).toMatchObject({
    status: 503,
    message: expect.not.stringMatching(/sessions/),
  });
  expect(log).toHaveBeenCalledOnce();
});
