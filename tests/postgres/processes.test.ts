import { spawn } from 'node:child_process';
import { once } from 'node:events';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { hexOf, playerAt, tallyRun } from '../support/contest.js';
import { startPostgres } from '../support/postgres.js';

// It has a server to itself, since it crashes that.
let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.close());

async function sql(text) {
  const client = new pg.Client(postgres.url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

beforeEach(async () => {
  await sql(
    `DROP SCHEMA public CASCADE; CREATE SCHEMA public; CREATE TABLE coupons (code serial, entry text)`,
  );
});

async function startSite(env = {}) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'tests/postgres/site.ts'], {
    env: { ...process.env, DATABASE_URL: postgres.url, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [port] = await once(child.stdout, 'data');
  return { child, player: (id) => playerAt(fetch, id, `http://127.0.0.1:${parseInt(port)}/`) };
}

const counts = async () =>
  (
    await sql(`SELECT (SELECT count(*) FROM coinop_runs)::int AS runs,
      (SELECT count(*) FROM coinop_places)::int AS places, (SELECT count(*) FROM coupons)::int AS coupons`)
  )[0];

/** As a page does, but sooner. */
async function untilAnswered(request) {
  let reply;
  await expect
    .poll(async () => (reply = await request()).status, { timeout: 30_000 })
    .not.toBe(503);
  return reply;
}

test.each([false, true])(
  'fifty players send everything to two processes at once: daily %s',
  async (daily) => {
    const sites = await Promise.all([startSite(), startSite()]);
    const entered = await Promise.all(
      Array.from({ length: 50 }, async (_, index) => {
        const twice = (send) =>
          Promise.all(sites.map(({ player }) => untilAnswered(() => send(player(`p${index}`)))));
        const tickets = await twice((player) => player.ticket({ daily, nonce: hexOf(`${index}`) }));
        if (daily) expect(tickets[1].ticket).toBe(tickets[0].ticket);
        const replay = tallyRun(index + 1, { seed: tickets[0].seed });
        const [first, second] = await twice((player) => player.post(tickets[0], replay));
        expect(first).toMatchObject({ score: index + 1, reward: expect.any(Number) });
        expect(second).toEqual({ ...first, rank: expect.any(Number) });
        await twice((player) => player.rename(first.entryId, `n${index}`));
        return { id: first.entryId, name: `n${index}`, score: index + 1, rank: 50 - index };
      }),
    );
    expect(await counts()).toEqual({ runs: 50, places: 50, coupons: 50 });
    const { top } = await sites[1].player('p0').standings({ daily, limit: 100 });
    expect(top).toMatchObject(entered.reverse());
  },
);

test('one player’s runs, sent at once while the best are removed, leave their best as their row', async () => {
  const sites = await Promise.all([startSite(), startSite()]);
  await sites[0].player('ann').play(1);
  await Promise.all(
    Array.from({ length: 24 }, async (_, index) => {
      const { entryId, score } = await sites[index % 2].player('ann').play(index + 2);
      if (score > 12) await sql(`SELECT coinop_remove('${entryId}')`);
    }),
  );
  expect((await sites[0].player('ann').standings()).top).toMatchObject([{ score: 12 }]);
});

test.each([
  ['the run is stored', 'SELECT version', 1],
  ['onRun is called', 'SELECT coinop_store', 1],
  ['the reward is stored', 'INSERT INTO coupons', 2],
  ['it replies', 'SET reward', 1],
])('a process is killed just before %s', async (_moment, DIES_IN, coupons) => {
  const [dying, next] = await Promise.all([
    startSite({ DIES_IN }),
    startSite({ MINUTES_AHEAD: 1 }),
  ]);
  const issued = await dying.player('ann').ticket();
  const replay = tallyRun(7, { seed: issued.seed });
  await expect(dying.player('ann').post(issued, replay)).rejects.toThrow('fetch failed');

  const reply = await next.player('ann').post(issued, replay);
  expect(reply).toMatchObject({ score: 7, rank: 1, reward: coupons });
  expect(await next.player('ann').post(issued, replay)).toEqual(reply);
  expect(await counts()).toEqual({ runs: 1, places: 1, coupons });
  expect(await sql('SELECT DISTINCT entry FROM coupons')).toEqual([{ entry: reply.entryId }]);
});

test('the database crashes and comes back, and the process outlives it', async () => {
  const { player, child } = await startSite();
  const before = await player('ann').play(3);
  await postgres.crash();
  const { issued, replay, ...refusal } = await player('bob').play(5);
  await postgres.start();
  expect(refusal).toMatchObject({
    status: 503,
    message: expect.not.stringMatching(/ECONN|127\.0|terminat/),
  });

  expect(await player('bob').post(issued, replay)).toMatchObject({ rank: 1 });
  const { entryId, reward } = before;
  expect(await player('ann').post(before.issued, before.replay)).toMatchObject({
    entryId,
    reward,
    rank: 2,
  });
  expect([await counts(), child.exitCode]).toEqual([{ runs: 2, places: 2, coupons: 2 }, null]);
});
