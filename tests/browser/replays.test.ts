import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES, GAMES } from '../support/games.js';
import { goldens } from '../support/goldenFiles.js';
import { expectToVerify } from '../support/verified.js';
import { openPhone, tapInPlace } from './support/finger.js';
import { openBeside, openGame, openTab } from './support/fixtures.js';
import { holdRequests } from './support/requests.js';
import { findMisfits } from './support/screens.js';
import { styleOf } from './support/styles.js';

const goldenOf = (id) => goldens.find(({ game }) => game === id);
const slider = (tab) => tab.page.getByRole('slider', { name: 'Position' });
const untilLoaded = (tab) => tab.root.locator('[aria-busy=false]').waitFor();
const viewing = (tab) => tab.run(() => harness.game.session.theatre.viewing);
const picture = (tab) => tab.run(() => document.querySelector('canvas').toDataURL());

describe.each(BUILT_IN_GAMES)('$id', ({ id }) => {
  test('gives its golden replays’ results in this browser', async () => {
    const tab = await openTab();
    const own = goldens.filter(({ game }) => game === id);
    for (const { name, text, verdict, trail } of own) {
      expect(await tab.run((given) => harness.outcomeOf(given), text), name).toEqual({
        verdict,
        trail,
      });
    }
    expect(own.length).toBeGreaterThan(9);
  });

  test('draws a replay as it plays, and as it is sought through while paused', async () => {
    const tab = await openGame(id, { replay: goldenOf(id).text });
    await untilLoaded(tab);
    const pictures = [await picture(tab)];
    await expect.poll(() => picture(tab)).not.toBe(pictures[0]);
    await tab.button('Pause').click();
    for (const notch of ['150', '20', '200']) {
      await slider(tab).fill(notch);
      pictures.push(await picture(tab));
    }
    expect(new Set(pictures).size).toBe(4);
    expect((await tab.status()).score).toBe(goldenOf(id).verdict.score);
    expect(await tab.run(() => localStorage.length)).toBe(0);
  });
});

test.each(GAMES)(
  'a run of $id by a real mouse, finger and keys verifies in Node',
  async ({ id }) => {
    const tab = await (
      await openGame(id, { muted: true }, { hasTouch: true })
    ).play({ holdClock: false });
    const { x, y } = await tab.centre();
    await tab.page.mouse.move(x, y);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x - 90, y + 20, { steps: 12 });
    await tab.page.mouse.up();
    await tab.swipe({ x, y }, 0, -70);
    await tab.page.keyboard.press('ArrowRight', { delay: 100 });
    expect(await tab.actionCount()).toBeGreaterThan(2);
    await tab.run(() => harness.game.handle.finish());
    await expectToVerify((await tab.calls('onGameOver'))[0]);
  },
);

test('a 2048 board verifies after a reload and moves in another tab', async () => {
  const first = await (await openGame('2048', { muted: true, seed: 1 })).play({ holdClock: false });
  async function move(tab) {
    for (const key of ['ArrowLeft', 'ArrowDown', 'u', 'ArrowRight', 'ArrowUp'])
      await tab.root.press(key);
  }
  await move(first);
  const second = await (await openBeside(first)).mount('2048', { muted: true, seed: 1 });
  await second.button('Continue').click();
  await move(second);
  await first.page.reload();
  await first.mount('2048', { muted: true, seed: 1 });
  await first.button('Continue').click();
  await move(first);
  await expect
    .poll(async () => (await second.status()).stats)
    .toEqual((await first.status()).stats);
  await second.run(() => harness.game.handle.finish());
  const [result] = await second.calls('onGameOver');
  expect(result.stats.undos).toBe(3);
  await expectToVerify(result);
});

describe('the viewer', () => {
  const { text: replay, game: id } = goldenOf(process.env.GAME ?? 'frogger') ?? goldenOf('frogger');

  test('is fetched only to watch, and the result comes back if it cannot be', async () => {
    const tab = await openTab();
    const requests = [];
    tab.page.on('request', (request) => requests.push(request.url()));
    await (await tab.mount(id, { muted: true })).play();
    await tab.run(() => harness.game.handle.finish());
    await tab.button('Watch run').waitFor();
    expect(requests.filter((url) => /Viewer|playback|terms/.test(url))).toEqual([]);

    await tab.page.route(/Viewer/, (route) => route.abort());
    await (await tab.pauseBetweenClicks()).button('Watch run').click();
    await expect
      .poll(() => tab.calls('onError'))
      .toMatchObject([{ message: 'replay could not be loaded.' }]);
    await tab.button('Play again').waitFor();
    expect(tab.noise.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
  });

  test.each([
    [{ screen: [320, 568] }],
    [{ screen: [844, 340] }],
    [{ screen: [390, 700], slot: [300, 250] }],
  ])('is worked by a finger alone in %j', async (place) => {
    const tab = await openPhone(id, place, { replay });
    await untilLoaded(tab);
    await tab.root.scrollIntoViewIfNeeded();
    expect(await findMisfits(tab)).toEqual([]);
    await tapInPlace(tab, tab.button('Speed: 1×'));
    await tapInPlace(tab, tab.button('Pause'));
    expect(await viewing(tab)).toMatchObject({ speed: 2, isPlaying: false });

    const { x, y, width, height } = await slider(tab).boundingBox();
    const scrolled = await tab.run(() => scrollY);
    await tab.swipe({ x: x + 14, y: y + height / 2 }, width * 0.7, 0);
    expect((await viewing(tab)).notch).toBeGreaterThan(120);
    expect(await tab.run(() => scrollY)).toBe(scrolled);

    await tab.pauseBetweenClicks();
    await tab.page.touchscreen.tap(...Object.values(await tab.centre()));
    await expect.poll(() => viewing(tab)).toMatchObject({ isPlaying: true });
    await tapInPlace(tab, tab.button('Play it yourself'));
    await tab.reaches('playing');
  });

  test('shows its bar at once, while the HUD waits for its styles', async () => {
    const tab = await openTab();
    await holdRequests(tab.page, /later/);
    await tab.mount('frogger', { replay: goldenOf('frogger').text });
    expect(await styleOf(tab.root.locator('.coinop-transport'), 'opacity')).toBe('1');
  });

  test('stands still under a held mouse, and while it is out of sight', async () => {
    const tab = await openGame(id, { replay });
    await untilLoaded(tab);
    const frames = () => tab.run(() => harness.clock.pending);
    const { x, y, width, height } = await slider(tab).boundingBox();
    await tab.page.mouse.move(x + width / 2, y + height / 2);
    await tab.page.mouse.down();
    await expect.poll(frames).toBe(0);
    await tab.page.mouse.move(x + width / 4, y - 300);
    await tab.page.mouse.up();
    expect((await viewing(tab)).notch).toBeLessThan(60);
    await expect.poll(frames).toBe(1);
    await tab.run(() => (box.style.marginTop = '5000px'));
    await expect.poll(frames).toBe(0);
  });

  test('is worked by a gamepad, and is heard only once it has been touched', async () => {
    const tab = await openGame(id, { replay });
    await untilLoaded(tab);
    expect(await tab.run(() => harness.ears.contexts)).toBe(0);
    await tab.button('Speed: 1×').click();
    await expect.poll(() => tab.run(() => harness.ears.peak())).toBeGreaterThan(0.01);
    await tab.plugPad();
    await tab.pressPad(0);
    await expect.poll(() => tab.run(() => harness.ears.peak())).toBe(0);
    const { notch, isPlaying } = await viewing(tab);
    for (const button of [13, 13, 15, 15]) await tab.pressPad(button);
    expect([isPlaying, (await viewing(tab)).notch]).toEqual([false, notch + 2]);
  });
});
