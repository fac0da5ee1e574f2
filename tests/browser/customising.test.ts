import { describe, expect, test } from 'vitest';
import { lateLabels } from '../../src/runtime/lateLabels.js';
import { GAMES } from '../support/games.js';
import { openGame, openTab } from './support/fixtures.js';
import { findMisfits, forEachScreen } from './support/screens.js';
import { styleOf } from './support/styles.js';

/** Renders again with every label passed through `rewrite`, which is the source of a function. */
const relabel = (tab, rewrite) =>
  tab.run(`{
    const labels = Object.entries({ ...harness.game.session.config.labels, ...${JSON.stringify(lateLabels)} });
    const reword = (words) => words.replace(/\\{\\w+\\}|[a-z]+/gi, (word) => word[0] === '{' ? word : (${rewrite})(word));
    harness.game.render({ labels: Object.fromEntries(labels.map(([key, words]) => [key, reword(words)])) });
  }`);

const TO_CYRILLIC =
  '(word) => word.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975))';

const picture = (tab) => tab.run(() => document.querySelector('canvas').toDataURL());

describe.each(GAMES)('$id', ({ id, realTime }) => {
  test('shows and says no English once every label is replaced', async () => {
    const tab = await openTab({ width: 300 });
    await tab.run(() => {
      window.drawn = new Set();
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (words, ...where) {
        drawn.add(words);
        fillText.call(this, words, ...where);
      };
    });
    await tab.mount(id, { demo: true, volume: 0, touchControls: true, seed: 'words' });
    await relabel(tab, TO_CYRILLIC);
    await tab.run(() => {
      drawn.clear();
      window.gather = () => {
        const words = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
        while (words.nextNode()) drawn.add(words.currentNode.data);
        for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder']) {
          for (const each of box.querySelectorAll(`[${name}]`)) drawn.add(each.getAttribute(name));
        }
      };
      new MutationObserver(gather).observe(box, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await forEachScreen(tab, async (screen) => {
      if (screen !== 'play') return tab.run(() => gather());
      await tab.page.keyboard.press('ArrowUp');
      if (!realTime) return;
      await tab.run(async () => {
        const { game, clock } = harness;
        await game.useBot('perfect');
        await clock.frames(1500, 100, () => game.calls.onLevelUp.length > 0);
        await clock.frames(5, 100);
        await game.useBot(null);
      });
    });
    const seen = await tab.run(() => [...drawn]);
    expect(seen.filter((words) => /\p{sc=Cyrillic}/u.test(words)).length).toBeGreaterThan(25);
    // A single letter is a key cap.
    expect(seen.filter((words) => /[a-z]{2}/i.test(words))).toEqual([]);
  });

  test.each([280, 560])('fits labels half as long again in %i px', async (width) => {
    const tab = await openGame(id, { volume: 0, touchControls: true }, { width });
    await relabel(tab, '(word) => word + word.slice(0, Math.ceil(word.length / 2)).toLowerCase()');
    await forEachScreen(tab, async (screen) => expect(await findMisfits(tab), screen).toEqual([]));
  });

  test('writes numbers in the language of the page, live', async () => {
    const tab = await openGame(id);
    await tab.run(() => {
      harness.game.state.score = 12345;
      harness.game.handle.start();
      harness.game.handle.pause();
    });
    await expect.poll(() => tab.root.textContent()).toContain('12,345');
    await tab.run(() => (document.documentElement.lang = 'de'));
    await expect.poll(() => tab.root.textContent()).toContain('12.345');
  });

  test('is recoloured live by its palette, in any CSS colour, without disturbing the run', async () => {
    const tab = await (await openGame(id, { muted: true, seed: 1 }, { width: 300 })).play();
    await tab.run(() => harness.game.score());
    await tab.run(() => harness.game.render({ volume: 0.5, labels: { play: 'Redraw' } }));
    const [before, state] = [await picture(tab), await tab.state()];
    const roles = await tab.run(() => Object.keys(harness.game.session.game.palette));
    const pictures = [];
    for (const colour of ['#ff0000', 'red', 'oklch(0.6 0.2 260)', 'not a colour']) {
      const palette = Object.fromEntries(roles.map((role) => [role, colour]));
      await tab.run((given) => harness.game.render({ palette: given }), palette);
      pictures.push(await picture(tab));
    }
    expect(pictures.map((each) => pictures.indexOf(each))).toEqual([0, 0, 2, 3]);
    expect(pictures.indexOf(before)).toBe(3);
    expect(await tab.calls('onError')).toHaveLength(roles.length);
    expect([await tab.state(), (await tab.status()).state]).toEqual([state, 'playing']);
  });

  test('takes the CSS variables from an ancestor, and the theme from the page, then the system', async () => {
    const tab = await openGame(id, {}, { colorScheme: 'dark' });
    const card = tab.root.locator('.coinop-fill');
    const expectTheme = (theme) => expect.poll(() => styleOf(card, 'colorScheme')).toBe(theme);
    await expectTheme('dark');
    await tab.run(() => (document.documentElement.style.colorScheme = 'light'));
    await expectTheme('light');
    await tab.run(() => harness.game.render({ theme: 'dark' }));
    await expectTheme('dark');

    await tab.run(() => {
      document.body.style.cssText =
        '--coinop-accent: #ff0; --coinop-surface: #030; --coinop-text: #eef; --coinop-font: serif; --coinop-radius: 3px';
    });
    const shown = ['backgroundColor', 'color', 'fontFamily', 'borderRadius'].map((name) =>
      styleOf(card, name),
    );
    expect(await Promise.all(shown)).toEqual([
      'rgb(0, 51, 0)',
      'rgb(238, 238, 255)',
      'serif',
      '3px',
    ]);
    expect(await styleOf(tab.button('Play'), 'backgroundColor')).toBe('rgb(255, 255, 0)');
    await expect.poll(() => styleOf(tab.button('Play'), 'color')).toBe('rgb(0, 0, 0)');
  });

  test('fills the screen from its button, and comes back', async () => {
    const options = { width: 400, viewport: { width: 1000, height: 700 } };
    const tab = await openGame(id, { muted: true }, options);
    await tab.button('Full screen').click();
    await expect.poll(() => tab.root.boundingBox()).toMatchObject({ width: 1000, height: 700 });
    await (await tab.approach()).play();
    expect(await findMisfits(tab)).toEqual([]);
    await tab.button('Leave full screen').click();
    await expect.poll(() => tab.root.boundingBox()).toMatchObject({ width: 400 });
    await tab.reaches('paused');
  });
});
