import { describe, expect, test } from 'vitest';
import { GAMES } from '../../support/games.js';
import { entry } from '../../support/memoryStorage.js';
import { dragIntoView, isInView, openPhone, tapInPlace, type Place } from '../support/finger.js';
import { openGame } from '../support/fixtures.js';
import { findMisfits, forEachScreen } from '../support/screens.js';

const PLACES: [string, Place][] = [
  ['an upright 320×568 phone', { screen: [320, 568] }],
  ['an upright 390×700 phone', { screen: [390, 700] }],
  ['a 568×320 phone', { screen: [568, 320] }],
  ['an 844×340 phone', { screen: [844, 340] }],
  ['a 300×250 slot', { screen: [390, 700], slot: [300, 250] }],
  ['a 600×200 slot', { screen: [844, 340], slot: [600, 200] }],
];

const outermost = (tab) => tab.page.locator('.coinop-root').first();
const fieldOf = (tab) => tab.root.locator('canvas').boundingBox();

async function playThrough(tab, { screen, slot }: Place) {
  await dragIntoView(tab, outermost(tab));
  const [root, field] = [await outermost(tab).boundingBox(), await fieldOf(tab)];
  expect(root.height).toBeLessThanOrEqual((slot ?? screen)[1]);
  const isUpright = !slot && screen[0] < screen[1];
  const largest = Math.min(root.width, ((slot ?? screen)[1] * field.width) / field.height);
  if (isUpright) expect(field.width / root.width).toBeGreaterThanOrEqual(0.94);
  // By area, which is the stricter reading.
  else expect((field.width / largest) ** 2).toBeGreaterThanOrEqual(0.8);

  async function press(name, state) {
    expect(await findMisfits(tab), `before ${name}`).toEqual([]);
    await tapInPlace(tab, tab.button(name));
    await tab.reaches(state);
    await tab.approach();
    const now = await fieldOf(tab);
    expect(now, `after ${name}`).toEqual({ ...field, y: expect.closeTo(field.y, -0.4) });
    expect(await isInView(outermost(tab))).toBe(true);
  }
  await tab.run(() => harness.clock.hold());
  await press('Play', 'playing');
  await press('Pause', 'paused');
  await press('Resume', 'playing');
  await tab.run(() => harness.game.finish());
  await tab.pauseBetweenClicks();
  await press('Play again', 'playing');
}

describe.each(GAMES)('$id', ({ id }) => {
  test.each(PLACES)('can be played by a finger alone in %s', async (_name, place) => {
    await playThrough(await openPhone(id, place), place);
  });

  test('fits every screen at sizes from 240×180 up, and in a larger font', async () => {
    const tab = await openGame(
      id,
      { volume: 0, seed: 1 },
      { viewport: { width: 1300, height: 900 } },
    );
    // Nine scores give the title a best, the result a rank, and the table ten rows.
    const entries = [91_000, 9, 8, 7, 6, 5, 4, 3, 2].map((score) =>
      entry(`${score}`, score, { name: 'Maximilianne', seed: '1' }),
    );
    await tab.run(
      ([key, text]) => (localStorage.setItem(key, text), dispatchEvent(new Event('storage'))),
      [`coinop:scores:${id}`, JSON.stringify({ version: 1, entries })],
    );
    const sizes =
      '240x180 240x400 300x250 336x280 400x180 400x400 480x320 600x200 728x450 720x560 800x700 1024x600 1280x720 1280x800';
    const cases = sizes.split(' ').map((size) => [...size.split('x'), 16]);
    await forEachScreen(tab, async (screen) => {
      for (const [width, height, font] of [...cases, [390, 700, 24], [844, 340, 24]]) {
        await tab.run(
          ([css, size]) => {
            box.style.cssText = css;
            document.documentElement.style.fontSize = `${size}px`;
            return harness.clock.paint();
          },
          [`display: grid; grid: ${height}px / ${width}px`, font],
        );
        const mayScroll = screen.includes('panel') || font > 16;
        expect(await findMisfits(tab, { mayScroll }), `${screen}, ${width}×${height}`).toEqual([]);
      }
    });
  });

  test('brings all of itself into view when Play is pressed', async () => {
    const tab = await openPhone(id, { screen: [844, 340] });
    await dragIntoView(tab, tab.button('Play'));
    expect(await isInView(tab.root)).toBe(false);
    await tapInPlace(tab, tab.button('Play'));
    await tab.reaches('playing');
    expect(await isInView(tab.root)).toBe(true);
  });

  test('stays in view when the phone is turned in mid-run, and back', async () => {
    const tab = await openPhone(id, { screen: [390, 700] });
    await dragIntoView(tab, tab.root);
    await (await tab.approach()).play();
    for (const [width, height] of [
      [844, 340],
      [390, 700],
    ]) {
      await tab.run(() => harness.clock.paint());
      await tab.page.setViewportSize({ width, height });
      await tab.run(() => harness.clock.paint());
      expect(await isInView(tab.root), `${width}×${height}`).toBe(true);
    }
  });

  test.each([PLACES[1], PLACES[3]])(
    'in full screen on %s is no smaller, and leaves it paused and in its place',
    async (_name, place) => {
      const tab = await openPhone(id, place);
      // With little below the game, the page is too short to stay scrolled without it.
      await tab.run(() => (box.style.margin = '400px 0 0'));
      await dragIntoView(tab, tab.root);
      const [before, field] = [await tab.root.boundingBox(), await fieldOf(tab)];
      await tab.approach();
      await tapInPlace(tab, tab.button('Full screen'));
      await tab.button('Leave full screen').waitFor();
      await tab.run(() => harness.clock.paint());
      expect((await fieldOf(tab)).width).toBeGreaterThanOrEqual(field.width);
      await tab.run(() => (harness.clock.hold(), harness.game.handle.start()));
      await tab.run(() => document.exitFullscreen());
      await tab.reaches('paused');
      await expect.poll(() => tab.root.boundingBox()).toEqual(before);
    },
  );
});

test.each(PLACES)(
  'the Arcade shows every card, and fits its games, in %s',
  async (_name, place) => {
    const tab = await openPhone('arcade', place);
    // The widest game with buttons on a phone, and the tallest in a slot.
    const name = place.slot ? 'Frog Crossing' : 'Coding Wizard';
    await dragIntoView(tab, outermost(tab));
    expect(await findMisfits(tab)).toEqual([]);
    await tapInPlace(tab, tab.page.getByRole('button', { name }));
    await tab.reaches('ready');
    await tab.run(() => harness.game.follow());
    await tab.pauseBetweenClicks();
    await playThrough(tab, place);
    await tapInPlace(tab, tab.button('Pause'));
    await tab.pauseBetweenClicks();
    await tapInPlace(tab, tab.button('All games'));
    await tab.page.getByRole('button', { name }).waitFor();
  },
);
