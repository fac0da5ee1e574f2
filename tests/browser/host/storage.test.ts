import { describe, expect, test } from 'vitest';
import { GAMES } from '../../support/games.js';
import { entry } from '../../support/memoryStorage.js';
import { openBeside, openGame, openTab } from '../support/fixtures.js';
import { findMisfits, forEachScreen } from '../support/screens.js';

const everything = (tab) => tab.run(() => ({ ...localStorage }));
const listed = (tab) => tab.root.locator('.coinop-scores tbody td:last-child').allTextContents();

async function finishARun(tab, id) {
  await (await tab.mount(id, { muted: true })).play();
  await tab.run(async () => {
    await harness.game.finish();
    harness.game.handle.quit();
  });
  await tab.reaches('ready');
  return (await tab.calls('onGameOver'))[0].score.toLocaleString('en');
}

describe.each(GAMES)('$id', ({ id, realTime }) => {
  const KEY = `coinop:scores:${id}`;
  const store = (tab, text) =>
    tab.run(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  const open = () => openTab({ width: 800 });

  test.each([
    ['missing', 'Object.defineProperty(window, "localStorage", { value: null })'],
    [
      'blocked',
      'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("No", "SecurityError") } })',
    ],
    [
      'full',
      'for (let size = 1 << 23; size; size >>= 1) try { localStorage[size] = "x".repeat(size) } catch {}',
    ],
  ])('plays on from memory when storage is %s, and says so once', async (_fault, script) => {
    const tab = await open();
    await tab.run(`{ ${script} }; 0`);
    const score = await finishARun(tab, id);
    expect(await listed(tab)).toEqual([score]);
    expect(await tab.calls('onError')).toMatchObject([{ kind: 'storage' }]);
  });

  test.each([
    ['junk', '%%%', []],
    ['a wrong shape', '{"version":1,"entries":{"score":5}}', []],
    [
      'one bad entry',
      JSON.stringify({ version: 1, entries: [entry('good', 1), entry('bad', 'NaN')] }),
      ['1'],
    ],
    ['a newer format', '{"version":99,"entries":"new"}', []],
  ])('survives %s, and destroys nothing', async (_fault, text, kept) => {
    const tab = await open();
    await store(tab, text);
    const score = await finishARun(tab, id);
    expect(await listed(tab)).toEqual([score, ...kept]);
    expect(Object.values(await everything(tab))).toContain(text);
    expect(await tab.calls('onError')).toMatchObject([{ kind: 'storage' }]);
  });

  test('keeps and shows the scores of two tabs', async () => {
    const first = await open();
    const tabs = [first, await openBeside(first)];
    for (const tab of tabs) await (await tab.mount(id, { muted: true, pauseOnBlur: false })).play();
    for (const [index, tab] of tabs.entries()) {
      await expect.poll(() => tab.stored(id)).toHaveLength(index);
      await tab.run(() => harness.game.finish().then(harness.game.handle.quit));
    }
    for (const tab of tabs) await expect.poll(() => listed(tab)).toHaveLength(2);
  });

  test.each(['reloads', 'unmounts'])('loses nothing when the page %s in mid-run', async (way) => {
    const tab = await (await openGame(id, { muted: true })).play();
    await tab.run(() => harness.game.score());
    const { score } = await tab.status();
    if (way === 'reloads') await tab.page.reload();
    else {
      await tab.run(() => harness.game.unmount());
      expect(await tab.calls('onGameOver')).toEqual([]);
    }
    await tab.mount(id);
    if (realTime) expect(await tab.stored(id)).toMatchObject([{ score }]);
    else
      expect([(await tab.status()).score, await tab.button('Continue').count()]).toEqual([
        score,
        1,
      ]);
  });

  test('keeps a name as text, cut at twelve characters', async () => {
    const tab = await (await openGame(id, { muted: true }, { width: 800 })).play();
    await tab.run(() => harness.game.finish());
    const names = {
      ['x'.repeat(10_000)]: 'x'.repeat(12),
      ['👩‍🚀'.repeat(13)]: '👩‍🚀'.repeat(12),
      '<img src=x>': '<img src=x>',
    };
    for (const [typed, name] of Object.entries(names)) {
      await tab.page.getByLabel('Your name').fill(typed);
      expect(await tab.stored(id)).toMatchObject([{ name }]);
      expect(await findMisfits(tab)).toEqual([]);
    }
    await tab.run(() => harness.game.handle.quit());
    await tab.button('High scores').click();
    await tab.page.getByRole('cell', { name: '<img src=x>' }).waitFor();
    expect(await tab.page.locator('img').count()).toBe(0);
  });

  test('shows in the name field only what it keeps, and marks no name as misspelt', async () => {
    const tab = await (await openGame(id, { muted: true }, { width: 800 })).play();
    await tab.run(() => harness.game.finish());
    const field = tab.page.getByLabel('Your name');
    await field.pressSequentially('  Bartholomew the Third');
    expect(await field.inputValue()).toBe('Bartholomew ');
    expect(await field.evaluate((input) => input.spellcheck)).toBe(false);
  });

  test('writes nothing when only looked at, versions what it writes, and skips a huge record', async () => {
    const tab = await openGame(id, { muted: true }, { width: 300 });
    await tab.root.focus();
    await tab.button('Settings').click();
    await tab.run(() => harness.game.unmount());
    expect(await everything(tab)).toEqual({});

    await tab.mount(id, { muted: true });
    await tab.button('Easy').click();
    await forEachScreen(tab, async () => {
      for (const text of Object.values(await everything(tab)))
        expect(JSON.parse(text).version).toBe(1);
    });

    await tab.run(() => harness.game.unmount());
    await store(
      tab,
      JSON.stringify({ version: 1, entries: [entry('big', 987, { name: 'x'.repeat(1e6) })] }),
    );
    await tab.mount(id, { difficulty: 'normal' });
    expect(await tab.root.textContent()).not.toContain('Best');
    expect(await tab.calls('onError')).toMatchObject([{ kind: 'storage' }]);
  });
});
