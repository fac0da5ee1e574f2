import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_BODY_BYTES } from '../../../src/server/leaderboard/http.js';
import { hexOf, SITE, tally, tallyRun } from '../../support/contest.js';
import { botReplay, forge, takeApart } from '../../support/replays.js';
import { DAY, HOUR, MINUTE, open, wait } from './open.js';

describe('a replay', () => {
  test('that is edited, with its checksum mended or not', async () => {
    const { ann, expectRefusal } = await open({ boards: [{ game: 'frogger' }] });
    const issued = await ann.ticket({ game: 'frogger' });
    const { run, text } = await botReplay('frogger', { seed: issued.seed }, 600);
    wait(MINUTE);
    const { header, bytes } = takeApart(text);
    const post = (replay) => () => ann.post(issued, replay);
    await expectRefusal(
      post(text.slice(0, -9) + text.slice(-8)),
      'illegal',
      /cut short or mistyped/,
    );
    await expectRefusal(post(forge(header.with(5, 'rules'), bytes)), 'illegal', /but was not/);
    await expectRefusal(post(forge(header.with(7, 100), bytes)), 'illegal', /cannot have taken/);
    const claimed = await ann.send({
      type: 'run',
      ticket: issued.ticket,
      replay: text,
      score: 1e6,
    });
    expect(claimed.score).toBe(run.status.score);
  });

  test('that is borrowed from another run', async () => {
    const { ann, bob, expectRefusal } = await open();
    const { replay } = await ann.play(9);
    const issued = await bob.ticket();
    await expectRefusal(() => bob.post(issued, replay), 'mismatch', /^seed is ".+" in this run/);
  });

  test('that is a copy of one on the same shared seed, however it says that it ended', async () => {
    const { ann, bob, expectRefusal } = await open({ boards: [{ game: 'frogger', seed: 1 }] });
    const [hers, his] = await Promise.all(
      [ann, bob].map((it) => it.ticket({ game: 'frogger', seed: 1 })),
    );
    const { text } = await botReplay('frogger', { seed: '1' }, 900);
    wait(MINUTE);
    expect(await ann.post(hers, text)).toMatchObject({ rank: 1 });
    const { header, bytes } = takeApart(text);
    for (const copy of [text, forge(header.with(5, 'host'), bytes)]) {
      await expectRefusal(() => bob.post(his, copy), 'copied', /in the table already/);
    }
  });

  test('but not two short runs that happen to be alike', async () => {
    const { ann, bob } = await open({ boards: [{ game: tally, seed: 1 }] });
    await ann.play(3, { seed: 1 });
    expect(await bob.play(3, { seed: 1 })).toMatchObject({ rank: 2 });
  });

  test.each([
    [{ limit: 5 }, /^limit is "5" in this run, but not set on its ticket/],
    [{ roundSeconds: 5 }, /^roundSeconds is "5"/],
    [{ difficulty: 'easy' }, /^difficulty is "easy" in this run, but "normal"/],
    [{ seed: 'mine' }, /^seed is "mine"/],
  ])('under other terms than its ticket’s: %j', async (props, words) => {
    const { ann, expectRefusal } = await open();
    const issued = await ann.ticket();
    const replay = tallyRun(0, { seed: issued.seed, ...props });
    await expectRefusal(() => ann.post(issued, replay), 'mismatch', words);
  });

  test('of another game or version', async () => {
    const { ann, expectRefusal } = await open();
    const issued = await ann.ticket();
    const { header, bytes } = takeApart(tallyRun(3, { seed: issued.seed }));
    await expectRefusal(
      () => ann.post(issued, forge(header.with(0, 'frogger'), bytes)),
      'mismatch',
      /^game/,
    );
    await expectRefusal(
      () => ann.post(issued, forge(header.with(1, 2), bytes)),
      'mismatch',
      /^rulesVersion/,
    );
  });

  test('that is longer than the time since its ticket', async () => {
    const { ann, expectRefusal } = await open({ boards: [{ game: 'frogger' }] });
    const issued = await ann.ticket({ game: 'frogger' });
    const { text } = await botReplay('frogger', { seed: issued.seed }, 600);
    wait(8900);
    await expectRefusal(() => ann.post(issued, text), 'too-soon', /lasts 10000 ms.*8900 ms old/);
    wait(1100);
    expect(await ann.post(issued, text)).toMatchObject({ rank: 1 });
  });

  test('that is assisted, unless its board allows that', async () => {
    const boards = [
      { game: tally, difficulty: 'normal' },
      { game: tally, difficulty: 'easy', allowAssisted: 'true' },
    ];
    const { ann, expectRefusal } = await open({ boards });
    async function post(difficulty) {
      const issued = await ann.ticket({ difficulty });
      return ann.post(issued, tallyRun(3, { seed: issued.seed, difficulty }, { assisted: true }));
    }
    await expectRefusal(() => post('normal'), 'assisted', /allowAssisted/);
    await post('easy');
    expect((await ann.standings({ difficulty: 'easy' })).own.assisted).toBe(true);
  });
});

describe('a ticket', () => {
  test('with any one character changed, or from a server with another secret', async () => {
    const { ann, db, expectRefusal } = await open();
    const { ticket, seed } = await ann.ticket();
    const replay = tallyRun(3, { seed });
    for (let index = 0; index < ticket.length; index++) {
      const changed =
        ticket.slice(0, index) + (ticket[index] === '2' ? '3' : '2') + ticket.slice(index + 1);
      wait(1000);
      expect(await ann.post({ ticket: changed }, replay), changed).toMatchObject({
        refused: 'forged',
      });
    }
    const foreign = await (await open({ db, secret: 'x'.repeat(32) })).ann.ticket();
    await expectRefusal(
      () => ann.post(foreign, tallyRun(3, foreign)),
      'forged',
      /not issued by this server/,
    );
  });

  test.each([
    [{}, DAY],
    [{ roundSeconds: 60 }, 6 * MINUTE],
    [{ roundSeconds: 60, allowAssisted: true }, 7 * MINUTE],
  ])('that has expired: %j', async ({ allowAssisted, ...props }, lifetimeMs) => {
    const { ann, expectRefusal } = await open({
      boards: [{ game: tally, allowAssisted, ...props }],
    });
    const variant = props.roundSeconds ? 'roundSeconds=60' : '';
    const [first, second] = [await ann.ticket({ variant }), await ann.ticket({ variant })];
    const post = (issued) => ann.post(issued, tallyRun(0, { seed: issued.seed, ...props }));
    expect(first.expiresInMs).toBe(lifetimeMs);
    wait(lifetimeMs - 1);
    const reply = await post(first);
    expect(reply).toMatchObject({ rank: 1 });
    wait(1);
    await expectRefusal(() => post(second), 'expired', /expired at 2027/);
    expect(await post(first)).toEqual(reply);
  });

  test.each([
    ['sign-in', {}],
    ['anonymous', { identify: undefined }],
  ])('that is another player’s: %s', async (_name, options) => {
    const { ann, bob, expectRefusal } = await open(options);
    const { issued, replay } = await ann.play(3);
    await expectRefusal(() => bob.post(issued, replay), 'other-player', /another player’s/);
  });

  test('that another run has used, or whose run was removed', async () => {
    const { ann, remove, expectRefusal } = await open();
    const { issued, replay, entryId } = await ann.play(3);
    const better = () => ann.post(issued, tallyRun(9, { seed: issued.seed }));
    await expectRefusal(better, 'spent', /Another run has used/);
    await remove(entryId);
    await expectRefusal(better, 'spent', /removed/);
    await expectRefusal(() => ann.post(issued, replay), 'spent', /removed/);
  });

  test('for all but one of several runs that race for it', async () => {
    const { ann, lines } = await open();
    const issued = await ann.ticket();
    const replies = await Promise.all(
      [1, 2, 3, 4].map((score) => ann.post(issued, tallyRun(score, { seed: issued.seed }))),
    );
    const taken = replies.filter(({ refused }) => refused !== 'spent');
    expect(await lines()).toEqual(taken.map(({ score }) => `ann ${score}`));
  });

  test.each([
    [{ game: 'jogger' }, /no board for the game "jogger"/],
    [{ variant: '' }, /roundSeconds is not set here, but "60" on the server’s board/],
    [{ variant: 'lives=9&roundSeconds=60' }, /lives is "9" here, but not set/],
    [{ difficulty: 'easy' }, /difficulty is "easy" here, but "normal"/],
    [{ seed: 'mine' }, /seed is "mine" here, but not set/],
    [{ daily: true }, /daily is "true" here, but "false"/],
    [{ rulesVersion: 2 }, /rulesVersion is "2" here, but "1"/],
  ])('for a run that no board takes: %j', async (fields, words) => {
    const boards = [{ game: 'Frogger', roundSeconds: 60, difficulty: ' Normal' }];
    const { ann, expectRefusal } = await open({ boards });
    const asked = { game: 'frogger', variant: 'roundSeconds=60', ...fields };
    await expectRefusal(() => ann.ticket(asked), 'no-board', words);
  });

  test('for someone who is not signed in', async () => {
    const { ann, player, expectRefusal } = await open();
    const issued = await ann.ticket();
    const stranger = player(null);
    await expectRefusal(
      () =>
        stranger.send({
          type: 'ticket',
          game: 'tally',
          difficulty: 'normal',
          nonce: hexOf(''),
          player: hexOf('ann'),
        }),
      'signed-out',
      /signed in/,
    );
    await expectRefusal(
      () => stranger.post(issued, tallyRun(3, issued)),
      'signed-out',
      /signed in/,
    );
  });
});

test('a daily attempt past those allowed, at any difficulty, though asking twice spends one', async () => {
  const { ann, bob, expectRefusal } = await open({
    boards: [{ game: tally, daily: { attempts: '2' } }],
  });
  const asked = { daily: true, nonce: hexOf('first') };
  const first = await ann.ticket(asked);
  wait(1000);
  expect(await ann.ticket(asked)).toEqual({ ...first, expiresInMs: first.expiresInMs - 1000 });
  expect((await ann.standings({ daily: true })).attemptsLeft).toBe(1);
  const racing = await Promise.all([1, 2, 3, 4].map(() => ann.ticket({ daily: true })));
  expect(racing.filter(({ ticket }) => ticket)).toHaveLength(1);
  await expectRefusal(
    () => ann.ticket({ daily: true, difficulty: 'easy' }),
    'no-attempts',
    /2027-03-10/,
  );
  await expectRefusal(() => ann.ticket({ seed: first.seed }), 'no-board', /daily/);
  expect((await ann.ticket(asked)).ticket).toBe(first.ticket);
  expect((await bob.ticket(asked)).ticket).not.toBe(first.ticket);

  await ann.post(first, tallyRun(3, { seed: first.seed }));
  const again = await ann.ticket({ ...asked, difficulty: 'easy' });
  await expectRefusal(
    () => ann.post(again, tallyRun(9, { seed: again.seed, difficulty: 'easy' })),
    'spent',
    /Another run/,
  );
  wait(12 * HOUR);
  expect(await ann.ticket({ daily: true })).toMatchObject({ day: '2027-03-11' });
});

test('a board that is not open yet, or has closed, even with a ticket from before', async () => {
  const times = {
    opensAt: new Date('2027-03-10T13:00Z'),
    closesAt: Date.parse('2027-03-10T14:00Z'),
  };
  const { ann, expectRefusal } = await open({ boards: [{ game: tally, ...times }] });
  await expectRefusal(ann.ticket, 'not-open', /opens at 2027-03-10T13:00/);
  expect((await ann.standings()).barred).toBe('not-open');
  wait(HOUR);
  const issued = await ann.ticket();
  expect(issued.expiresInMs).toBe(HOUR);
  wait(HOUR);
  await expectRefusal(ann.ticket, 'closed', /closed at 2027-03-10T14:00/);
  await expectRefusal(
    () => ann.post(issued, tallyRun(3, { seed: issued.seed })),
    'closed',
    /closed at/,
  );
  expect((await ann.standings()).barred).toBe('closed');
});

test('a rename by someone else', async () => {
  const { ann, bob, player, lines, expectRefusal } = await open();
  const { entryId } = await ann.play(9);
  await bob.play(3);
  await expectRefusal(() => bob.rename(entryId, 'Loser'), 'other-player', /Only the player who/);
  await expectRefusal(() => player(null).rename(entryId, 'Loser'), 'signed-out', /signed in/);
  await expectRefusal(() => bob.rename(hexOf('none'), 'Loser'), 'no-entry', /no such/);
  await ann.rename((await ann.play(1)).entryId, 'Annie');
  expect(await lines()).toEqual(['Annie 9', 'bob 3']);
});

describe('a post from', () => {
  async function postWith(headers) {
    const contest = await open({ allowOrigins: ['HTTPS://Games.test:443/'] });
    const issued = await contest.ann.ticket();
    const fields = {
      type: 'run',
      ticket: issued.ticket,
      replay: tallyRun(3, { seed: issued.seed }),
    };
    return { ...contest, post: () => contest.ann.send(fields, headers) };
  }

  test.each([
    { origin: 'https://evil.test' },
    { origin: 'null' },
    { origin: 'https://site.test.evil.test' },
    { origin: 'https://games.test:8443' },
    { origin: 'http://site.test', 'sec-fetch-site': 'cross-site' },
    { origin: 'https://blog.site.test', 'sec-fetch-site': 'same-site' },
  ])('%j', async (headers) => {
    const { post, expectRefusal } = await postWith(headers);
    await expectRefusal(post, 'origin', /is not in the server’s allowOrigins/);
  });

  test.each([
    { origin: SITE },
    { origin: 'https://games.test', 'sec-fetch-site': 'cross-site' },
    { origin: 'https://public.test', 'sec-fetch-site': 'same-origin' },
    { origin: 'http://public.test', 'x-forwarded-host': 'public.test' },
  ])('but not %j', async (headers) => {
    expect(await (await postWith(headers)).post()).toMatchObject({ rank: 1 });
  });
});

test.each([
  ['says so', { 'content-length': `${MAX_BODY_BYTES + 1}` }, 0],
  ['does not', {}, MAX_BODY_BYTES + 50_000],
])('an endless body that %s, before it is read whole', async (_name, headers, mostRead) => {
  const { fetch, expectRefusal } = await open();
  let read = 0;
  const pull = (stream) => void (stream.enqueue(new Uint8Array(50_000)), (read += 50_000));
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });
  await expectRefusal(
    async () => {
      const response = await fetch(
        new Request(SITE, { method: 'POST', headers, body, duplex: 'half' }),
      );
      return { status: response.status, ...(await response.json()) };
    },
    'too-large',
    /at most 1024000 bytes/,
  );
  expect(read).toBeLessThanOrEqual(mostRead);
});

test('too many requests from one player, which holds up nobody else', async () => {
  const { ann, bob, expectRefusal } = await open();
  const issued = await ann.ticket();
  const post = () => ann.post(issued, tallyRun(3, { seed: issued.seed }));
  for (let count = 1; count < 60; count++) expect((await ann.ticket()).status).toBe(200);
  await expectRefusal(post, 'too-many', /too many requests/);
  expect([(await bob.ticket()).status, (await ann.standings()).status]).toEqual([200, 200]);
  wait(1000);
  expect([(await post()).status, (await post()).status]).toEqual([200, 429]);
});

test('a request that would change something by GET, or is of another version', async () => {
  const { fetch, ann } = await open();
  const statusOf = async (query, init) =>
    (await fetch(new Request(`${SITE}/?${query}`, init))).status;
  expect(
    await statusOf(`version=1&type=Ticket&game=tally&difficulty=easy&nonce=${hexOf('')}`),
  ).toBe(405);
  expect(await statusOf('', { method: 'DELETE' })).toBe(405);
  expect(await statusOf('', { method: 'POST', body: '[' })).toBe(400);
  expect(await ann.ticket({ version: 2 })).toMatchObject({ refused: 'unknown-version' });
});

test('any member of any request may be anything, and the server does not fail', async () => {
  const boards = [{ game: tally }, { game: tally, daily: true }];
  const { ann, log } = await open({ boards, identify: undefined });
  const { issued, replay, entryId } = await ann.play(3);
  const whole = {
    game: 'tally',
    rulesVersion: 1,
    difficulty: 'normal',
    variant: '',
    seed: null,
    daily: null,
    limit: 5,
    nonce: hexOf(''),
    ticket: issued.ticket,
    replay,
    entryId,
    name: 'x',
    player: hexOf('ann'),
  };
  const value = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\0', '__proto__', 'a=b=c&', '9999-12-31', { toString: 1 }),
  );
  const type = fc.constantFrom('standings', 'replay', 'ticket', 'run', 'rename');
  await fc.assert(
    fc.asyncProperty(
      type,
      fc.constantFrom('type', ...Object.keys(whole)),
      value,
      async (type, name, odd) => {
        wait(1000);
        expect((await ann.send({ type, ...whole, [name]: odd })).status).toBeLessThan(500);
      },
    ),
    { numRuns: 300 },
  );
  expect(log).not.toHaveBeenCalled();
});
