import { expect, test } from 'vitest';
import { findViolations } from './support/axe.js';
import { openGame, openTab } from './support/fixtures.js';

const card = (tab, name) => tab.page.getByRole('button', { name });

test('loads a game only when it is chosen, and works by keyboard', async () => {
  const tab = await openGame('arcade', { muted: true });
  const loaded = () =>
    tab.run(() =>
      performance.getEntries().flatMap(({ name }) => name.match(/Frogger|Jogger|Wizard/) ?? []),
    );
  expect(await loaded()).toEqual([]);
  await tab.page.focus('#field');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await tab.page.keyboard.press(key);
  await tab.reaches('ready');
  await tab.page.keyboard.press('Enter');
  await tab.reaches('playing');
  expect(await loaded()).toEqual(['Frogger']);
  // Past Pause and Full screen.
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await tab.page.keyboard.press(key);
  await card(tab, 'Frog Crossing').and(tab.page.locator(':focus')).waitFor();
});

test.each([
  ['light', 280],
  ['dark', 900],
])('in %s at %i px works by touch, passes axe, and shows every card', async (theme, width) => {
  const tab = await openGame('arcade', { theme }, { width, hasTouch: true });
  expect(await findViolations(tab)).toEqual([]);
  const overflow = await tab.page
    .locator('.coinop-picker')
    .evaluate((picker) => picker.scrollHeight - picker.clientHeight);
  expect(overflow).toBe(0);
  await card(tab, 'Jogger').tap();
  await tab.reaches('ready');
  expect(await findViolations(tab)).toEqual([]);
  await card(tab, 'All games').tap();
  await card(tab, 'Coding Wizard').waitFor();
});

test('keeps the game and the way back inside a fixed height', async () => {
  const tab = await openGame(
    'arcade',
    { defaultGame: 'frogger', style: { height: 500 } },
    { width: 700 },
  );
  const [game, back] = [await tab.root.boundingBox(), await card(tab, 'All games').boundingBox()];
  expect(game.y + game.height - back.y).toBeLessThanOrEqual(500);
  expect(game.height).toBeGreaterThan(400);
});

test('a retry loads a game whose download failed', async () => {
  const tab = await openTab();
  await tab.page.route(/Jogger/, (route) => route.abort(), { times: 1 });
  await tab.mount('arcade');
  await card(tab, 'Jogger').click();
  await card(tab, 'Try again').click();
  await tab.reaches('ready');
  expect(tab.noise.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
});

test.each(['light', 'dark'])('HighScores passes axe in %s', async (theme) => {
  const tab = await (await openGame('2048', { muted: true })).play();
  await tab.run(async (given) => {
    await harness.game.finish();
    harness.game.unmount();
    await harness.mount('high-scores', { game: '2048', theme: given });
  }, theme);
  await tab.page.getByRole('cell', { name: 'Normal' }).waitFor();
  expect(await findViolations(tab)).toEqual([]);
});

test('works by gamepad alone, there and back, and reads the pad only with focus', async () => {
  const [A, START, UP, DOWN, RIGHT] = [0, 9, 12, 13, 15];
  const tab = await openGame('arcade', { muted: true }, { width: 900 });
  const focused = () => tab.run(() => document.activeElement.textContent);
  const readsInFrames = () =>
    tab.run(async () => {
      await harness.clock.frames(2);
      harness.pad.reads = 0;
      await harness.clock.frames(3);
      return harness.pad.reads;
    });
  async function pressUntil(button, name) {
    for (let stop = 0; stop < 15 && (await focused()) !== name; stop++) await tab.pressPad(button);
    expect(await focused()).toBe(name);
  }
  await tab.page.route(/Jogger/, (route) => route.abort(), { times: 1 });
  await card(tab, '2048').focus();
  expect(await readsInFrames()).toBe(0);
  await tab.run(() => harness.pad.plug());
  await expect.poll(readsInFrames).toBeGreaterThan(0);

  await tab.pressPad(RIGHT);
  expect(await focused()).toMatch(/^Scorpion/);
  for (const button of [DOWN, UP, DOWN]) await tab.pressPad(button);
  await pressUntil(RIGHT, await card(tab, 'Jogger').textContent());
  await tab.pressPad(A);
  await card(tab, 'Try again').waitFor();
  await tab.pressPad(A);
  await tab.reaches('ready');
  await tab.pressPad(A);
  await expect
    .poll(() => readsInFrames().then(() => tab.root.getAttribute('data-state')))
    .toBe('playing');
  await tab.pressPad(START);
  await pressUntil(UP, 'All games');
  await pressUntil(DOWN, 'Resume');
  await pressUntil(UP, 'All games');
  await tab.pressPad(A);
  expect(await focused()).toMatch(/^Jogger/);

  await tab.page.focus('#field');
  expect(await readsInFrames()).toBe(0);
  await card(tab, '2048').focus();
  expect(await readsInFrames()).toBeGreaterThan(0);
  await tab.run(() => harness.pad.plug(false));
  expect(await readsInFrames()).toBe(0);
  expect(tab.noise.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
});
