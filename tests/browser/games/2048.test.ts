import { expect, test } from 'vitest';
import { openGame } from '../support/fixtures.js';

const WAYS = [
  { key: 'ArrowLeft', pad: 14, dx: -70, dy: 0 },
  { key: 's', pad: 13, dx: 0, dy: 70 },
  { key: 'ArrowRight', pad: 15, dx: 70, dy: 0 },
  { key: 'w', pad: 12, dx: 0, dy: -70 },
];

const DEVICES = {
  keyboard: (tab, { key }) => tab.page.keyboard.press(key),
  touch: async (tab, { dx, dy }) => tab.swipe(await tab.centre(), dx, dy),
  gamepad: (tab, { pad }) => tab.pressPad(pad),
  async mouse(tab, { dx, dy }) {
    const { x, y } = await tab.centre();
    await tab.page.mouse.move(x, y);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + dx, y + dy);
    await tab.page.mouse.up();
  },
};

test.each(Object.keys(DEVICES))('is played from the title to the result by %s', async (device) => {
  const options = { width: 340, hasTouch: device === 'touch' };
  const tab = await (await openGame('2048', { size: 3, seed: 4, muted: true }, options)).play();
  if (device === 'gamepad') await tab.plugPad();
  for (let turn = 0; turn < 200 && (await tab.status()).state === 'playing'; turn++) {
    await DEVICES[device](tab, WAYS[turn % 4]);
  }
  await tab.page.getByText('No moves are left.', { exact: true }).waitFor();
  const [{ score }] = await tab.calls('onGameOver');
  await tab.page.reload();
  await tab.mount('2048', { size: 3, seed: 4 });
  expect(await tab.root.textContent()).toContain(`Best${score}`);
});

test('takes every move at once, however many are still sliding', async () => {
  const tab = await (await openGame('2048', { size: 8, muted: true })).play();
  for (let turn = 0; turn < 20; turn++) await tab.page.keyboard.press(WAYS[turn % 4].key);
  expect((await tab.status()).stats.moves).toBeGreaterThanOrEqual(19);
});

test('brings back the board and the settings after a reload', async () => {
  const tab = await openGame('2048');
  await tab.button('Easy').click();
  await tab.button('Mute').click();
  await tab.play();
  for (const { key } of WAYS) await tab.page.keyboard.press(key);
  const state = await tab.state();
  await tab.page.reload();
  await tab.mount('2048');
  await tab.button('Continue').click();
  expect(await tab.state()).toEqual(state);
  expect(await tab.button('Unmute').count()).toBe(1);
});

test('loads the search only when a hint is asked for, and draws the hint', async () => {
  const tab = await openGame('2048', { muted: true });
  const picture = () => tab.run(() => document.querySelector('canvas').toDataURL());
  const isLoaded = () =>
    tab.run(() => performance.getEntries().some(({ name }) => /\/bot-/.test(name)));
  await tab.play();
  const before = await picture();
  expect(await isLoaded()).toBe(false);
  await tab.page.keyboard.press('h');
  await expect.poll(async () => (await picture()) !== before).toBe(true);
  expect(await isLoaded()).toBe(true);
});
