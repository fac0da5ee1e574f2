import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES, GAMES } from '../../support/games.js';
import { dragIntoView, openPhone } from '../support/finger.js';
import { openGame, openTab } from '../support/fixtures.js';
import { findMisfits, forEachScreen } from '../support/screens.js';
import { styleOf } from '../support/styles.js';

/** The words that can be seen, in order. */
const wordsOn = (tab) =>
  tab.root.evaluate((root) => {
    const unseen = [...root.querySelectorAll('.coinop-unseen')];
    for (const element of unseen) element.style.setProperty('display', 'none', 'important');
    const words = root.innerText.replace(/\s+/g, ' ').trim();
    for (const element of unseen) element.style.removeProperty('display');
    return words;
  });

describe.each(GAMES)('$id', ({ id }) => {
  test('has a title with nothing empty on it, on which Play is the largest button', async () => {
    const tab = await (await openPhone(id, { screen: [390, 700] })).approach();
    expect(await wordsOn(tab)).toMatch(/^([^.]+\. ){1,2}Play EasyNormalHard( New map)?$/);
    const buttons = await tab.root
      .locator('button:visible')
      .evaluateAll((all) =>
        all.map((each) => [each.offsetWidth * each.offsetHeight, each.title || each.innerText]),
      );
    const names = buttons.sort(([first], [second]) => second - first).map(([, name]) => name);
    expect(names[0]).toBe('Play');
    expect(names).toContain('Settings');
    expect(names).not.toContain('High scores');
  });

  test('teaches each device on the playfield until it has been used, and then never again', async () => {
    const tab = await openPhone(id, { screen: [390, 700] });
    await dragIntoView(tab, tab.root);
    await tab.play();
    const coach = tab.root.locator('.coinop-coach');
    await coach.locator('svg').waitFor();
    await tab.run(() => harness.clock.frames(5));
    expect(await coach.isVisible()).toBe(true);
    await tab.swipe(await tab.centre(), 0, 60);
    await coach.waitFor({ state: 'detached' });
    const learnt = await tab.run((game) => localStorage[`coinop:learnt:${game}`], id);
    expect(JSON.parse(learnt).lessons[0]).toMatch(/^touch (move|point)$/);
    await tab.page.keyboard.press('Shift');
    await coach.waitFor();

    await tab.page.reload();
    await (await (await tab.mount(id, { volume: 0 })).approach()).play();
    expect(await coach.count()).toBe(0);
  });

  test('writes its numbers in one system under lang="ar-EG"', async () => {
    const tab = await openTab();
    await tab.run(() => (document.documentElement.lang = 'ar-EG'));
    await tab.mount(id, { volume: 0, seed: 1, labels: { title: 'Game' } });
    let all = '';
    await forEachScreen(tab, async () => (all += await tab.root.textContent()));
    expect(all).toMatch(/[٠-٩]/);
    expect(all.match(/.{0,12}\d+/g)).toBeNull();
  });

  test('can still be played, paused and played again if its later styles never come', async () => {
    const tab = await openTab({ width: 390 });
    await tab.page.route(/later/, (route) => route.abort());
    await (await tab.mount(id, { muted: true })).play();
    for (const part of ['.coinop-hud', '.coinop-tools']) {
      await expect
        .poll(() => styleOf(tab.root.locator(part), 'opacity'), { timeout: 5000 })
        .toBe('1');
    }
    for (const name of ['Pause', 'Resume']) await tab.button(name).click({ timeout: 5000 });
    await tab.run(() => harness.game.finish());
    await tab.pauseBetweenClicks();
    await tab.button('Play again').click({ timeout: 5000 });
    await tab.reaches('playing');
    expect(tab.noise.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
  });
});

test.each(['light', 'dark'])('each game has its own colours and lettering in %s', async (theme) => {
  const looks = [];
  const tab = await openTab();
  for (const { id } of BUILT_IN_GAMES) {
    await tab.mount(id, { theme });
    looks.push([
      await styleOf(tab.root.locator('.coinop-fill'), 'backgroundColor'),
      await styleOf(tab.root.locator('.coinop-cabinet'), 'backgroundImage'),
      await tab.root.locator('.coinop-lettering').innerHTML(),
    ]);
    await tab.run(() => harness.game.unmount());
  }
  expect(new Set(looks.flat()).size).toBe(3 * BUILT_IN_GAMES.length);
});

test('a renamed game shows its new name in place of our lettering, and it fits', async () => {
  for (const slot of [
    [300, 250],
    [600, 200],
    [320, 568],
  ]) {
    const labels = { title: 'Müllers Froschabenteuer' };
    const tab = await openPhone('frogger', { screen: [844, 700], slot }, { labels });
    expect(await wordsOn(tab)).toMatch(/^Müllers Froschabenteuer Hop/);
    expect(await tab.root.locator('.coinop-lettering').count()).toBe(0);
    expect(await findMisfits(tab)).toEqual([]);
  }
});

test('text on the accent is black or white, whichever has more contrast, as it changes', async () => {
  const tab = await openGame('frogger');
  const sheet = await tab.page.addStyleTag({ content: '#box {}' });
  const [BLACK, WHITE] = ['rgb(0, 0, 0)', 'rgb(255, 255, 255)'];
  for (const [accent, ink] of [
    ['#e11d48', WHITE],
    ['#767676', BLACK],
    ['#757575', WHITE],
    ['gold', BLACK],
    ['oklch(0.4 0.2 260)', WHITE],
    ['light-dark(#0f0, #00f)', BLACK],
  ]) {
    await sheet.evaluate((style, value) => {
      style.textContent = `#box { --coinop-accent: ${value} }`;
    }, accent);
    await expect.poll(() => styleOf(tab.button('Play'), 'color'), { message: accent }).toBe(ink);
  }
});

test('text follows a larger font size, and not a page’s smaller rem', async () => {
  const tab = await openGame('frogger', {}, { width: 390 });
  const sizeAt = async (rem) => {
    await tab.run((size) => (document.documentElement.style.fontSize = size), rem);
    return parseFloat(await styleOf(tab.button('Settings'), 'fontSize'));
  };
  const usual = await sizeAt('100%');
  expect(await sizeAt('62.5%')).toBe(usual);
  expect(await sizeAt('200%')).toBeGreaterThan(usual * 1.6);
});

test.each([...GAMES.map(({ id }) => id), 'arcade'])(
  'in a browser with no constructed stylesheets, %s says so and leaves the page whole',
  async (id) => {
    const tab = await openTab({ viewport: { width: 390, height: 700 }, width: 370 });
    await tab.run(() => delete Document.prototype.adoptedStyleSheets);
    await tab.mount(id);
    await tab.page.getByText('This browser is too old').waitFor();
    await tab.run(() => harness.clock.paint());
    const { scrollWidth, scrollHeight } = await tab.run(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    expect([scrollWidth, scrollHeight]).toEqual([390, 700]);
    const reports = [...(await tab.calls('onError')), ...tab.noise.splice(0)];
    expect(JSON.stringify(reports).match(/too old/g)).toHaveLength(1);
  },
);
