import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import * as lazy from '../../src/lazy.js';
import { BUILT_IN_GAMES } from '../support/games.js';
import { findViolations } from './support/axe.js';
import { openTab } from './support/fixtures.js';
import { HOSTILE_CSS } from './support/hostileCss.js';
import { holdRequests } from './support/requests.js';
import { layoutShifts } from './support/shifts.js';
import { holdTransitions, styleOf } from './support/styles.js';
import type { Tab } from './support/tab.js';

const [{ name: FIRST }] = BUILT_IN_GAMES;

/** Opens the test page with the posters' code loaded, and no game's. */
async function openLate(options?) {
  const tab = await openTab(options);
  await tab.run(async () => void (window.late = await harness.loadLate()));
  return tab;
}

const mountLate = (tab: Tab, name = FIRST, props = {}) =>
  tab.run(
    ([game, given]) => harness.mount(late[game], { muted: true, ...given }).then(() => {}),
    [name, props],
  );

const CONTAINERS = [
  ...['display:block', 'display:flex;justify-content:center', 'display:grid'].flatMap((layout) =>
    [280, 560, 1200].map((px) => `${layout};width:${px}px`),
  ),
  'display:inline-block;max-width:500px',
  'display:inline-block',
];

describe.each(BUILT_IN_GAMES)('$name', ({ name }) => {
  test('has one size in server HTML, as a poster and as a game, under a strict CSP', async () => {
    const html = renderToString(createElement(lazy[name]));
    const tab = await openLate({ path: '?csp', viewport: { width: 1300, height: 800 } });
    const release = await holdRequests(tab.page, /\.js/);
    await tab.run(
      ([markup, styles]) => {
        box.style.cssText = '';
        window.slots = styles.map((style) => {
          const slot = box
            .appendChild(document.createElement('div'))
            .appendChild(document.createElement('div'));
          slot.style.cssText = style;
          slot.innerHTML = markup;
          return slot;
        });
      },
      [html, CONTAINERS],
    );
    const sizes = () =>
      tab.run(() =>
        slots.flatMap(({ firstChild }) => [
          firstChild.offsetWidth,
          firstChild.getBoundingClientRect().height,
        ]),
      );
    const served = (await sizes()).map((px) => expect.closeTo(px, 0));
    const picture = await tab.root.locator('path').first().boundingBox();
    expect(Math.min(picture.width, picture.height)).toBeGreaterThan(100);

    await tab.run(
      (game) =>
        slots.forEach((slot) => harness.hydrateRoot(slot, harness.React.createElement(late[game]))),
      name,
    );
    await expect
      .poll(() => tab.page.getByRole('button', { name: 'Play' }).count())
      .toBe(CONTAINERS.length);
    expect(await sizes()).toEqual(served);

    release();
    for (const index of CONTAINERS.keys()) {
      await tab.run((at) => slots[at].scrollIntoView(), index);
      await tab.page.locator('[data-coinop]').nth(index).locator('canvas').waitFor();
    }
    expect(await sizes()).toEqual(served);
  });

  test('is fetched only when near, and starts from a tap that came first', async () => {
    const tab = await openLate({
      hasTouch: true,
      width: 340,
      viewport: { width: 380, height: 700 },
    });
    const requests = [];
    tab.page.on('request', (request) => requests.push(request.url()));
    const release = await holdRequests(tab.page, /\.js/);
    await tab.run(() => (box.style.marginTop = '3000px'));
    await mountLate(tab, name);
    const comeWithin = (px) =>
      tab.run((gap) => {
        scrollBy(0, box.getBoundingClientRect().top - innerHeight - gap);
        return harness.clock.wait(5);
      }, px);
    await comeWithin(650);
    expect(requests).toEqual([]);
    await comeWithin(250);
    await expect.poll(() => requests).not.toEqual([]);

    await tab.root.tap({ position: { x: 100, y: 100 } });
    expect(await tab.status()).toBeNull();
    release();
    await tab.reaches('playing');
    expect(await tab.calls('onStateChange')).toMatchObject([{ reason: 'player' }]);
    expect(await tab.root.evaluate((root) => root.matches(':focus'))).toBe(true);
  });
});

test.each([340, 1000])('no game shifts anything as it takes over, %i px wide', async (width) => {
  for (const { name } of BUILT_IN_GAMES) {
    const tab = await openLate({ width, viewport: { width: width + 40, height: 700 } });
    await tab.run(() => after.remove());
    const before = await layoutShifts(tab);
    await mountLate(tab, name);
    await tab.root.locator('canvas').waitFor();
    await tab.approach();
    expect(await layoutShifts(tab), name).toEqual(before);
  }
});

test.each([
  ['a tap on its poster', {}, (tab) => tab.root.tap({ position: { x: 100, y: 100 } })],
  ['its ref', {}, (tab) => tab.run(() => harness.game.handle.start())],
  ['having no title', { features: { titleScreen: false } }, () => {}],
])('a game that is started by %s shifts nothing as its styles come', async (_by, props, start) => {
  for (const { name } of BUILT_IN_GAMES) {
    const viewport = { width: 430, height: 700 };
    const tab = await openLate({ hasTouch: true, width: 390, viewport });
    // However slow this machine is, the HUD's wait for its styles must not run out.
    await holdTransitions(tab.page);
    await tab.run(() => after.remove());
    const releaseGame = await holdRequests(tab.page, /\.js/);
    const releaseStyles = await holdRequests(tab.page, /later/);
    await mountLate(tab, name, props);
    await start(tab);
    // A tap changes the poster's caption, which is an answer to input, and so is not scored.
    const before = await layoutShifts(tab);
    releaseGame();
    await tab.root.locator('.coinop-hud').waitFor({ state: 'attached' });
    await tab.run(() => harness.clock.paint());

    releaseStyles();
    await expect.poll(() => styleOf(tab.root.locator('.coinop-hud'), 'opacity')).toBe('1');
    expect(await layoutShifts(tab), name).toEqual(before);
  }
});

test.each([
  [
    'the mouse',
    async ({ page }) => (await page.mouse.move(200, 300), page.mouse.down()),
    ({ page }) => page.mouse.up(),
  ],
  [
    'Space',
    async (tab) => (await tab.button('Play').focus(), tab.page.keyboard.down('Space')),
    ({ page }) => page.keyboard.up('Space'),
  ],
])('a press of %s that is still down as the code comes is not lost', async (_with, down, up) => {
  const tab = await openLate();
  const release = await holdRequests(tab.page, /\.js/);
  await mountLate(tab);
  await down(tab);
  release();
  await tab.run(
    (game) => harness.loadComponent(game).then(() => harness.clock.wait(20)),
    BUILT_IN_GAMES[0].id,
  );
  await up(tab);
  await tab.reaches('playing');
});

test('a failed fetch offers a retry that works, and the poster passes axe in a small slot', async () => {
  const tab = await openLate();
  await tab.page.route(/\.js/, (route) => route.abort());
  await tab.run(() => (box.style.cssText = 'width: 240px; height: 180px'));
  await mountLate(tab);
  await tab.button('Try again').waitFor();
  expect(await findViolations(tab)).toEqual([]);
  const [root, button] = [
    await tab.root.boundingBox(),
    await tab.button('Try again').boundingBox(),
  ];
  expect([root.height, button.y + button.height <= root.y + root.height]).toEqual([180, true]);

  await tab.page.unroute(/\.js/);
  await tab.button('Try again').click();
  await tab.reaches('playing');
  expect(await tab.calls('onError')).toMatchObject([{ kind: 'render' }]);
  expect(tab.noise.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
});

test('the poster looks the same under aggressive global CSS', async () => {
  const tab = await openLate();
  await holdRequests(tab.page, /\.js/);
  await mountLate(tab);
  await tab.run(
    () =>
      (box.style.cssText +=
        'position: fixed; left: 10px; top: 10px; padding: 4px; background: white'),
  );
  const plain = await tab.root.screenshot();
  await tab.page.addStyleTag({ content: HOSTILE_CSS });
  expect((await tab.root.screenshot()).equals(plain)).toBe(true);
});
