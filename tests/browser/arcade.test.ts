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
  for (const key of ['Shift+Tab', 'Enter']) await tab.page.keyboard.press(key);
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
