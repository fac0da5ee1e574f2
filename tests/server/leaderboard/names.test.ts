import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tally } from '../../support/contest.js';
import { open, wait } from './open.js';

test.each([
  ["'); DROP --", "'); DROP --"],
  ['<img src=x>', '<img src=x>'],
  ['$1 \\x00 %s', '$1 \\x00 %s'],
  ['A\0nn', 'Ann'],
  ['\u202eAnn\u2066\u200f', 'Ann'],
  [' Ann\n\tLee ', 'Ann Lee'],
  ['\ud83dAnn', 'Ann'],
  ['سارة', 'سارة'],
  ['👩‍👩‍👧'.repeat(13), '👩‍👩‍👧'.repeat(12)],
  ['x'.repeat(10_000), 'x'.repeat(12)],
])('a name stays text: %#', async (typed, shown) => {
  const { ann, bob, lines } = await open();
  await ann.play(2, { name: typed });
  expect(await bob.rename((await bob.play(1)).entryId, typed)).toMatchObject({ name: shown });
  expect(await lines()).toEqual([`${shown} 2`, `${shown} 1`]);
});

test('whatever is typed, the table has what the rename said, and that is safe to show', async () => {
  const { ann, top } = await open();
  const { entryId } = await ann.play(1);
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'\0\u202e\ud800 \n'),
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 30 }), async (typed) => {
      wait(1000);
      const { name } = await ann.rename(entryId, typed);
      expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$/u);
      expect((await top({ game: tally }))[0].name).toBe(name);
    }),
    { numRuns: 40 },
  );
});

test('a run with no name keeps the one that its player has', async () => {
  const { ann, lines } = await open();
  await ann.play(1, { name: 'Ann' });
  await ann.play(2, { name: '' });
  expect(await lines()).toEqual(['Ann 2']);
});

test('the name from a sign-in stands, whatever is typed', async () => {
  const { ann, lines } = await open({ identify: async () => ({ id: 7, name: 'Ann Lee' }) });
  const { entryId, issued } = await ann.play(1, { name: 'Boss' });
  await ann.rename(entryId, 'Boss');
  expect([issued.isNamed, (await ann.standings()).isNamed, await lines()]).toEqual([
    true,
    true,
    ['Ann Lee 1'],
  ]);
});

test('cleanName sees the name as it would be shown, and if it fails the run has none', async () => {
  async function cleanName(name) {
    if (name === 'bob') throw new Error('The filter is down');
    return name.replace('darn', '****');
  }
  const { ann, bob, lines, log } = await open({ cleanName });
  const { entryId } = await ann.play(2, { name: 'da\0rn' });
  await bob.play(1);
  expect(await lines()).toEqual(['**** 2', ' 1']);
  expect(await ann.rename(entryId, 'oh da\u202ern')).toMatchObject({ name: 'oh ****' });
  expect(log).toHaveBeenCalledOnce();
});

test('with no sign-in, a browser’s key is its player, and is not what is stored', async () => {
  const { ann, bob, top } = await open({ identify: undefined });
  for (const player of [ann, ann, bob]) await player.play(1);
  const ids = (await top({ game: tally })).map(({ playerId }) => playerId);
  expect(ids).toEqual(Array(2).fill(expect.stringMatching(/^anonymous:[\da-f]{32}$/)));
  const { own } = await ann.standings({ player: ids[0].slice(-32) });
  expect(own).toBeNull();
});
