import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verifyReplay } from '../../../src/server.js';
import { SITE, tally, tallyRun } from '../../support/contest.js';
import { contentsOf } from '../../support/database.js';
import { BUILT_IN_GAMES } from '../../support/games.js';
import { botReplay } from '../../support/replays.js';
import { DAY, HOUR, MINUTE, open, wait } from './open.js';

test.each(BUILT_IN_GAMES)('a bot’s round of $id enters with its own score', async ({ id }) => {
  const { ann, top } = await open({ boards: [{ game: id, roundSeconds: '10' }] });
  const table = { game: id, difficulty: 'hard', variant: 'roundSeconds=10' };
  const issued = await ann.ticket(table);
  const { run, text } = await botReplay(
    id,
    { seed: issued.seed, difficulty: 'hard', roundSeconds: 10 },
    600,
  );
  wait(12_000);
  const { score, level, stats } = run.status;
  expect(score).toBeGreaterThan(0);
  const reply = await ann.post(issued, text);
  expect(reply).toMatchObject({ status: 200, score, rank: 1, reward: null });
  expect(await top(table)).toEqual([
    {
      ...{ ...table, id: reply.entryId, playerId: 'ann', name: 'ann', rank: 1, rulesVersion: 1 },
      ...{ score, level, stats, seed: null, assisted: false, replay: text, reward: null },
      ...{ elapsedMs: 12_000, durationMs: Math.round((run.steps * 1000) / 60) },
      date: '2027-03-10T12:00:12.000Z',
      outcome: expect.stringMatching(/won|lost/),
      endedBy: expect.stringMatching(/time|rules/),
    },
  ]);
});

test('a player has one row, their best, and a tie goes to the earlier run', async () => {
  const { ann, bob, lines } = await open();
  await ann.play(5);
  expect(await bob.play(9)).toMatchObject({ rank: 1 });
  expect(await ann.play(9)).toMatchObject({ rank: 2 });
  expect(await bob.play(9)).toMatchObject({ rank: 1 });
  expect(await bob.play(2)).toMatchObject({ score: 2, rank: 1 });
  expect(await lines()).toEqual(['bob 9', 'ann 9']);
});

test('after any runs, removals and forgettings, the table is the best that is left of each player', async () => {
  const { player, top, remove, forget } = await open();
  const who = fc.constantFrom('a', 'b', 'c', 'd');
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.record({ who, score: fc.nat(4) }) },
    { weight: 2, arbitrary: fc.record({ removed: fc.nat() }) },
    { weight: 1, arbitrary: fc.record({ forgotten: who }) },
  );
  let runs = [];
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 4, maxLength: 8 }),
    async (steps) => {
      for (const { who, score, removed, forgotten } of steps) {
        wait(MINUTE);
        if (who) runs.push({ playerId: who, score, id: (await player(who).play(score)).entryId });
        else if (forgotten) {
          expect(await forget(forgotten)).toBe(
            runs.filter((run) => run.playerId === forgotten).length,
          );
          runs = runs.filter((run) => run.playerId !== forgotten);
        } else if (runs.length > 0) {
          expect(await remove(runs.splice(removed % runs.length, 1)[0].id)).toBe(true);
        }
      }
      const expected = runs
        .toSorted((first, second) => second.score - first.score)
        .filter((run, index, all) => all.findIndex((it) => it.playerId === run.playerId) === index)
        .map((run, index) => ({ ...run, rank: index + 1 }));
      expect(await top({ game: tally })).toMatchObject(expected);
      for (const { playerId, rank, id } of expected) {
        expect((await player(playerId).standings({ limit: 1 })).own).toMatchObject({ id, rank });
      }
    },
  );
  await fc.assert(property, { numRuns: 10, endOnFailure: true });
});

test('a rank is exact for any scores, on either side of the bands that they are counted in', async () => {
  const edges = [
    -1e300, -7.5, -1, -0.5, 0, 0.25, 9.99, 10, 99, 99.5, 100, 109, 110, 999, 1e3, 1e14, 3e18,
  ];
  const scores = fc.sample(
    fc.oneof(fc.constantFrom(...edges), fc.integer({ min: 90, max: 130 })),
    80,
  );
  // The score of a run is the one that its number of points picks.
  const game = { ...tally, status: ({ total }) => ({ score: scores[total], over: false }) };
  const { player, top } = await open({ boards: [{ game }] });
  for (const index of scores.keys()) await player(`p${index % 50}`).play(index);
  const entries = await top({ game, limit: 100 });
  expect(entries).toHaveLength(50);
  for (const { playerId, rank } of entries) {
    expect((await player(playerId).standings({ limit: 1 })).own.rank).toBe(rank);
  }
});

test('a page sees the top rows and its own, with no id of a player and no reward but its own', async () => {
  const { player, fetch } = await open({ onRun: ({ score }) => `coupon-${score}` });
  for (let score = 1; score <= 12; score++)
    await player(`id-${score}`).play(score, { name: `n${score}` });
  const reply = await player('id-1').standings();
  expect(reply.top.map(({ rank, name }) => `${rank} ${name}`).slice(8)).toEqual(['9 n4', '10 n3']);
  expect(reply.own).toMatchObject({ rank: 12, score: 1, reward: 'coupon-1', hasReplay: true });
  expect(JSON.stringify(reply).match(/id-\d+|coupon-\d+/g)).toEqual(['coupon-1']);
  expect(JSON.stringify(await player('id-1').ticket())).not.toMatch(/id-1/);

  const looked = await fetch(new Request(`${SITE}/?version=1&type=standings&game=tally&limit=3`));
  expect(await looked.json()).toMatchObject({
    top: reply.top.slice(0, 3),
    own: null,
    barred: 'signed-out',
  });
  expect(looked.headers.get('cache-control')).toBe('no-store');
});

test('tables are split by difficulty, rule props, seed and rules version, and difficulties can be merged', async () => {
  const second = { ...tally, version: 2 };
  const boards = [
    { game: tally },
    { game: tally, limit: 50 },
    { game: tally, seed: 7 },
    { game: second },
  ];
  const { ann, bob, lines } = await open({ boards });
  await ann.play(1);
  await bob.play(2, { difficulty: 'hard' });
  await ann.play(3, { seed: '7' });
  const issued = await ann.ticket({ variant: 'limit=50' });
  await ann.post(issued, tallyRun(4, { seed: issued.seed, limit: 50 }));

  expect(await lines({ difficulty: 'normal' })).toEqual(['ann 1']);
  expect(await lines()).toEqual(['bob 2', 'ann 1']);
  expect(await lines({ seed: 7 })).toEqual(['ann 3']);
  expect(await lines({ variant: 'limit=50' })).toEqual(['ann 4']);
  expect(await lines({ game: second })).toEqual([]);
  expect(await lines({ game: 'tally' })).toEqual([]);
  expect((await ann.standings({ difficulty: null, limit: 1 })).own.rank).toBe(2);
});

test('top reads a table whose board has gone, and names the slip in one that never was', async () => {
  const { ann, db } = await open();
  await ann.play(4);
  const { lines, top } = await open({ db, boards: [{ game: 'frogger', roundSeconds: 60 }] });
  expect(await lines()).toEqual(['ann 4']);
  await expect(top({ game: 'frogger' })).rejects.toThrow(/roundSeconds is not set here, but "60"/);
  await expect(top({ game: 'frogger', roundSeconds: 60 })).rejects.toThrow(
    /roundSeconds is unknown/,
  );
  await expect(top({ game: tally, limit: 0 })).rejects.toThrow(/limit is 0, but must be/);
});

test('a row’s run can be fetched, but not one that is no row', async () => {
  const { ann, bob, remove } = await open();
  const [best, next] = [await ann.play(9), await ann.play(5)];
  expect(await bob.replay(best.entryId)).toMatchObject({ replay: best.replay });
  expect(await bob.replay(next.entryId)).toMatchObject({ refused: 'no-entry' });
  await remove(best.entryId);
  const { replay } = await bob.replay(next.entryId);
  expect(await verifyReplay(replay, { rules: [tally] })).toMatchObject({ score: 5 });
});

test('a run on a fixed seed is withheld until its board has closed', async () => {
  const { ann, bob, top } = await open({
    boards: [{ game: tally, seed: 's', closesAt: '2027-03-10T14:00+01:00' }, { game: tally }],
  });
  const { entryId, replay } = await ann.play(9, { seed: 's' });
  const seen = async () => [
    (await bob.standings({ seed: 's' })).top[0].hasReplay,
    (await bob.replay(entryId, { seed: 's' })).replay,
  ];
  expect(await seen()).toEqual([false, undefined]);
  expect(await bob.replay(entryId)).toMatchObject({ refused: 'no-entry' });
  expect((await top({ game: tally, seed: 's' }))[0].replay).toBe(replay);
  wait(HOUR);
  expect(await seen()).toEqual([true, replay]);
});

test('a daily has one secret seed and one table for each of the server’s days', async () => {
  const boards = [{ game: tally, daily: { timeZone: 'Asia/Tokyo' } }];
  const { ann, bob, lines, db } = await open({ boards });
  const daily = { daily: true };
  const first = await ann.play(5, daily);
  const late = await bob.ticket({ ...daily, seed: '2027-03-11' });
  expect([first.issued.day, late.day, late.seed]).toEqual([
    '2027-03-10',
    '2027-03-10',
    first.issued.seed,
  ]);
  const other = await open({ db, boards, secret: 'another secret that is long enough too' });
  expect((await other.player('cy').ticket(daily)).seed).not.toBe(late.seed);

  wait(3 * HOUR);
  const next = await ann.play(6, daily);
  expect(next.issued.day).toBe('2027-03-11');
  expect(next.issued.seed).not.toBe(late.seed);
  await bob.post(late, tallyRun(7, { seed: late.seed }));
  expect(await lines()).toEqual(['ann 6']);
  expect(await lines({ seed: '2027-03-10' })).toEqual(['bob 7', 'ann 5']);

  // Until then, someone may still hold a ticket for that day.
  const yesterdays = () => bob.replay(first.entryId, { seed: '2027-03-10' });
  wait(DAY - 1);
  expect(await yesterdays()).toMatchObject({ refused: 'withheld' });
  wait(1);
  expect(await yesterdays()).toMatchObject({ replay: first.replay });
});

test('replays are kept for a hundred rows, and three runs a player', async () => {
  const { ann, player, db, top } = await open({ onRun: () => 1 });
  const kept = async () =>
    (await contentsOf(db)).coinop_runs.filter(({ replay }) => replay).map(({ score }) => score);
  for (const score of [2, 5, 1, 4, 3]) await ann.play(score);
  expect((await kept()).sort()).toEqual([3, 4, 5]);

  for (let index = 0; index < 101; index++) await player(`p${index}`).play(6);
  expect(await kept()).toEqual(Array(100).fill(6));
  const entries = await top({ game: tally, limit: 1000 });
  expect(entries.map(({ replay }) => Boolean(replay))).toEqual([
    ...Array(100).fill(true),
    false,
    false,
  ]);
  expect((await ann.standings()).own).toMatchObject({ rank: 102, hasReplay: false });
});

test('forget leaves nothing of a player, whose run cannot be sent in again', async () => {
  const { player, forget, remove, db, bob } = await open({
    boards: [{ game: tally, daily: true }],
  });
  const leaver = player('leaver');
  const { issued, replay, entryId } = await leaver.play(5, { daily: true });
  expect(JSON.stringify(await contentsOf(db))).toMatch('leaver');
  expect([await forget('leaver'), await forget('leaver')]).toEqual([1, 0]);
  expect(await leaver.post(issued, replay)).toMatchObject({ refused: 'spent' });
  expect(JSON.stringify(await contentsOf(db))).not.toMatch('leaver');
  expect([await remove(entryId), await remove("'; --"), await remove(undefined)]).toEqual([
    false,
    false,
    false,
  ]);
  await expect(forget(undefined)).rejects.toThrow(/playerId must be/);

  await bob.ticket({ daily: true });
  wait(4 * DAY);
  await bob.standings();
  await expect
    .poll(async () =>
      Object.values(await contentsOf(db))
        .flat()
        .filter(({ places }) => places !== 0),
    )
    .toEqual([{ version: 1 }]);
});
