import { expect, test, vi } from 'vitest';
import { createLeaderboard } from '../../../src/server.js';
import { createQueue } from '../../../src/server/leaderboard/limits.js';
import { playerAt, SECRET } from '../../support/contest.js';

const db = { query: vi.fn() };
const create = (changes) => createLeaderboard({ db, secret: SECRET, boards: [], ...changes });

test.each([
  [{ secret: undefined }, /secret is missing/],
  [{ secret: 'hunter2' }, /^(?!.*hunter2).*secret is too short.*32/],
  [{ secret: ' '.repeat(40) }, /secret is too short/],
  [{ db: 'postgres://user:password@host' }, /^(?!.*password).*db must have a query method/],
  [{ boards: { game: 'frogger' } }, /boards must be a list/],
  [{ boards: ['frogger'] }, /boards\[0\] must be an object/],
  [{ onrun: () => {} }, /onrun is unknown.*onRun/],
  [{ identify: 'cookie' }, /identify is "cookie", but must be a function/],
  [{ allowOrigins: ['*'] }, /must be a list of origins/],
  [{ allowOrigins: ['example.com'] }, /must be a list of origins/],
  [{ allowOrigins: ['https://example.com/games'] }, /must be a list of origins/],
])('%j is refused at once', (changes, words) => {
  expect(() => create(changes)).toThrow(words);
});

test.each([
  [{ game: undefined }, /game is missing/],
  [{ game: 'snake' }, /game is "snake", but must be one of 2048.*defineRules/],
  [{ roundSecond: 60 }, /roundSecond is unknown.*roundSeconds/],
  [
    { roundSeconds: '1:00' },
    /roundSeconds is "1:00", but must be a whole number from 5 to 3600\.$/,
  ],
  [{ difficulty: 'medium' }, /difficulty is "medium"/],
  [{ daily: { timeZone: 'Berlin' } }, /daily.timeZone is "Berlin"/],
  [{ daily: { tries: 2 } }, /daily.tries is unknown\. /],
  [{ allowAssisted: 'no' }, /allowAssisted is "no"/],
  [{ closesAt: '2027-03-01' }, /closesAt .* with its offset/],
  [{ closesAt: '2027-03-01T18:00' }, /closesAt .* with its offset/],
  [{ closesAt: '03/01/2027' }, /closesAt .* with its offset/],
  [{ closesAt: '2027-02-30T18:00Z' }, /closesAt/],
  [{ closesAt: 1_800_000_000 }, /milliseconds/],
  [{ closesAt: new Date(NaN) }, /closesAt/],
  [{ closesAt: '2027-03-01T18:00Z', opensAt: '2027-03-02T18:00Z' }, /closesAt must be after/],
])('a board with %j is refused at once', (changes, words) => {
  const boards = [{ game: 2048 }, { game: 'frogger', ...changes }];
  expect(() => create({ boards })).toThrow(words);
  expect(() => create({ boards })).toThrow('createLeaderboard: boards[1].');
});

test.each(['2000-03-01T18:00Z', '2000-03-01 19:00+01:00', ' 2000-03-01T13:00:00.000-0500 '])(
  '%j is a time, and nothing so far has touched the database',
  async (closesAt) => {
    const { fetch } = create({ boards: [{ game: 'Game2048', size: '5', closesAt }] });
    const { message } = await playerAt(fetch, 'ann').ticket({ game: '2048', variant: 'size=5' });
    expect(message).toBe('This board closed at 2000-03-01T18:00:00.000Z.');
    expect(db.query).not.toHaveBeenCalled();
  },
);

test('only so many runs are replayed at once, in order, whether they pass or fail', async () => {
  const inTurn = createQueue(2);
  const log = [];
  await Promise.allSettled(
    [1, 2, 3, 4].map((number) =>
      inTurn(async () => {
        log.push(number);
        await new Promise(setImmediate);
        log.push(-number);
        if (number === 1) throw new Error('refused');
      }),
    ),
  );
  expect(log).toEqual([1, 2, -1, 3, -2, 4, -3, -4]);
});
