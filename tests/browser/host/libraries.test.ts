import { expect, test } from 'vitest';
import { GAMES } from '../../support/games.js';
import { openGame, openTab } from '../support/fixtures.js';
import type { Tab } from '../support/tab.js';

const PHONE = { hasTouch: true, width: 340, viewport: { width: 380, height: 700 } };

async function openHosts() {
  const tab = await openTab(PHONE);
  await tab.run(async () => {
    harness.clock.hold();
    window.hosts = await harness.loadHosts();
  });
  return tab;
}

async function mountInside(tab: Tab, kind: string, id: string, isShadowed = false) {
  await tab.run(
    async (given) => {
      await hosts.mountInside(...given);
      await harness.clock.frames(2);
      // A drawer slides in.
      for (const animation of document.getAnimations()) animation.finish();
    },
    [kind, id, { volume: 0, defaultMuted: true, touchControls: true }, isShadowed],
  );
}

const command = (tab: Tab, name: string) => tab.run((it) => harness.game.handle[it](), name);
const seen = (tab: Tab) => tab.run(() => ({ ...hosts.seen }));

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Leftwards, which is the way that both the drawer and the carousel go. */
const DRAGS = {
  async touch(tab: Tab, { x, y }) {
    await tab.touch('touchStart', { x, y });
    for (const moved of [30, 60]) await tab.touch('touchMove', { x: x - moved, y });
    await tab.touch('touchEnd');
  },
  async mouse({ page: { mouse } }: Tab, { x, y }) {
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x - 60, y, { steps: 2 });
    await mouse.up();
  },
};

test.each(['vaul', 'embla'])('a drag on a live game leaves %s still', async (kind) => {
  const tab = await openHosts();
  for (const { id } of GAMES) {
    await mountInside(tab, kind, id);
    await command(tab, 'start');
    const arrow = tab.root.locator('.coinop-arrows button').last();
    const places = [await tab.centre(), ...((await arrow.count()) ? [await centreOf(arrow)] : [])];
    for (const place of places) {
      for (const [device, drag] of Object.entries(DRAGS)) {
        await drag(tab, place);
        const outcome = await tab.run(() => [hosts.seen.drags, harness.game.actions.splice(0)]);
        expect(outcome, `${id}, by ${device}`).toEqual([
          0,
          expect.not.objectContaining({ length: 0 }),
        ]);
      }
    }
  }
});

test.each(['vaul', 'embla'])('%s gets a drag on an idle game, but not a slider’s', async (kind) => {
  const tab = await openHosts();
  for (const drag of Object.values(DRAGS)) {
    await mountInside(tab, kind, GAMES[0].id);
    await command(tab, 'start');
    await command(tab, 'pause');
    await tab.button('Settings').dispatchEvent('click');
    await expect
      .poll(() =>
        tab.root.locator('.coinop-settings').evaluate((it) => getComputedStyle(it).display),
      )
      .toBe('grid');
    const slider = tab.page.getByLabel('Effects volume');
    await slider.fill('1');
    await drag(tab, await centreOf(slider));
    expect(await slider.inputValue()).not.toBe('1');
    expect(await seen(tab)).toEqual({ drags: 0, closes: 0 });

    await command(tab, 'quit');
    await drag(tab, await centreOf(tab.root.locator('.coinop-lettering')));
    expect((await seen(tab)).drags).toBeGreaterThan(0);
  }
});

test('a swipe stays the game’s when play stops half way through it', async () => {
  const tab = await openHosts();
  await mountInside(tab, 'vaul', GAMES[0].id);
  await command(tab, 'start');
  const { x, y } = await tab.centre();
  await tab.touch('touchStart', { x, y });
  await command(tab, 'pause');
  for (const moved of [30, 60]) await tab.touch('touchMove', { x: x - moved, y });
  await tab.touch('touchEnd');
  expect(await seen(tab)).toEqual({ drags: 0, closes: 0 });
});

test('a Radix dialog closes on one outside click after a drag in play', async () => {
  const tab = await openHosts();
  await mountInside(tab, 'radix', GAMES[0].id);
  await command(tab, 'start');
  await DRAGS.mouse(tab, await tab.centre());
  await tab.page.mouse.click(370, 10);
  await expect.poll(() => seen(tab)).toEqual({ drags: 0, closes: 1 });
});

test.each(['radix', 'vaul', 'dialog'])(
  'Escape in %s pauses, however long it is held, and the next is the host’s',
  async (kind) => {
    const tab = await openHosts();
    const { keyboard } = tab.page;
    for (const [id, isShadowed] of [
      ...GAMES.map((game) => [game.id, false]),
      [GAMES[0].id, true],
    ]) {
      await mountInside(tab, kind, id, isShadowed);
      await command(tab, 'start');
      for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('Escape');
      await keyboard.up('Escape');
      expect([(await tab.status()).state, (await seen(tab)).closes], id).toEqual(['paused', 0]);
      await keyboard.press('Escape');
      await expect.poll(async () => (await seen(tab)).closes).toBe(1);
    }
  },
);

test.each([
  ['radix', false],
  ['dialog', true],
])('keys stay in the name field, in %s (shadow root: %s)', async (kind, isShadowed) => {
  const tab = await openHosts();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const sendKey = (key, windowsVirtualKeyCode) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode });
  const loading = tab.page.waitForResponse(/later/);
  await mountInside(tab, kind, GAMES[0].id, isShadowed);
  await command(tab, 'start');
  await tab.run(`import("${(await loading).url()}").then(() => {})`);
  await tab.run(() => harness.game.finish());
  await tab.run(() => {
    window.shortcuts = [];
    for (const type of ['keydown', 'keypress', 'keyup']) {
      document.addEventListener(type, ({ key }) => shortcuts.push(key), true);
    }
  });
  const field = tab.page.getByLabel('Your name');
  await field.pressSequentially('k /');
  // Safari ends the composition first, so that only the key code tells.
  await sendKey('Enter', 229);
  await sendKey('Escape', 229);
  await devtools.send('Input.imeSetComposition', {
    text: 'ん',
    selectionStart: 1,
    selectionEnd: 1,
  });
  await sendKey('Escape', 27);
  await devtools.send('Input.insertText', { text: 'ん' });
  await tab.page.keyboard.press('n');
  expect(await field.inputValue()).toBe('k /んn');
  expect(await tab.run(() => [shortcuts, hosts.seen.closes])).toEqual([[], 0]);

  await tab.page.keyboard.press('Escape');
  await expect.poll(async () => (await seen(tab)).closes).toBe(1);
});

test('a run can be finished and named when the later styles fail to load', async () => {
  const tab = await openGame(GAMES[0].id, { muted: true });
  await tab.page.route(/later/, (route) => route.abort());
  await tab.play();
  await tab.run(() => harness.game.finish());
  await tab.page.getByLabel('Your name').pressSequentially('Ann');
  expect(await tab.stored(GAMES[0].id)).toMatchObject([{ name: 'Ann' }]);
  expect(tab.noise.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
});
