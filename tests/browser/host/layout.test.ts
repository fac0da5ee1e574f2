import { describe, expect, test } from 'vitest';
import { GAMES } from '../../support/games.js';
import { openGame, openTab } from '../support/fixtures.js';
import { HOSTILE_CSS } from '../support/hostileCss.js';
import { findMisfits, forEachScreen } from '../support/screens.js';
import { holdTransitions } from '../support/styles.js';

const WIDE = { viewport: { width: 1700, height: 2400 } };

describe.each(GAMES)('$id', ({ id, realTime }) => {
  test.each([
    ['a mouse', { hasTouch: false }],
    ['a finger', { hasTouch: true }],
  ])('shows its HUD and buttons as soon as %s starts a run', async (_with, device) => {
    const tab = await openGame(id, {}, device);
    await tab.approach();
    // A wait for styles that have already come must not be able to run out.
    await holdTransitions(tab.page);
    await tab.play();
    const unseen = () =>
      tab.root
        .locator('.coinop-cabinet > *')
        .evaluateAll((parts) =>
          parts
            .filter((part) => getComputedStyle(part).opacity === '0')
            .map((part) => part.className),
        );
    expect(await tab.root.locator('.coinop-hud').count()).toBe(1);
    await expect.poll(unseen).toEqual([]);
  });

  test('takes a stable size, with no overflow, in any container', async () => {
    const tab = await openGame(id, {}, WIDE);
    const { width, height, strips } = await tab.run(() => {
      const { size, buttons } = harness.game.session.game;
      return { ...size, strips: buttons ? 2 : 1 };
    });
    // As the manual gives them: a strip is 42 to 58 px, and a phone's width adds up to 200.
    const natural = (px) =>
      (px * height) / width +
      Math.max(strips * Math.min(Math.max(42, 26 + 0.058 * px), 58), Math.min(200, 720 - 1.2 * px));
    const cases = [
      ['width: 280px', 280, natural(280)],
      ['width: 1600px', 1600, natural(1600)],
      ['width: 600px; display: flex', 600, natural(600)],
      [
        'width: 600px; display: flex; flex-direction: column; align-items: center',
        600,
        natural(600),
      ],
      ['width: 600px; display: grid; place-items: center', 600, natural(600)],
      ['width: 616px; display: grid; grid-template-columns: 1fr 1fr; gap: 16px', 300, natural(300)],
      ['width: 900px; height: 300px', 900, 300],
      ['width: 900px; max-height: 350px; display: flex; flex-direction: column', 900, 350],
      ['display: inline-block; max-width: 500px', 500, natural(500)],
      ['position: absolute; max-width: 500px', 500, natural(500)],
      ['display: table; width: 400px', 400, natural(400)],
      ['width: 400px; direction: rtl', 400, natural(400)],
    ];
    for (const [css, ...size] of cases) {
      for (const style of ['display: none', css]) {
        await tab.run(async (text) => ((box.style.cssText = text), harness.clock.wait(2)), style);
      }
      const settled = await tab.root.boundingBox();
      expect([settled.width, settled.height], css).toEqual(size.map((px) => expect.closeTo(px, 0)));
      await tab.run(() => harness.clock.wait(2));
      expect(await tab.root.boundingBox(), css).toEqual(settled);
      expect(await findMisfits(tab), css).toEqual([]);
    }

    await tab.run(() => harness.game.render({ style: { maxHeight: 320 }, touchControls: true }));
    expect((await tab.root.boundingBox()).height).toBe(320);
    await tab.run(() => ((box.style.cssText = ''), harness.game.render({ style: undefined })));
    await tab.page.setViewportSize({ width: 1400, height: 600 });
    expect((await tab.root.boundingBox()).height).toBe(600);
  });

  test.each([280, 560])('fits every screen, at one size, in %i px', async (width) => {
    const tab = await openGame(id, { muted: false, volume: 0, touchControls: true }, { width });
    const size = await tab.root.boundingBox();
    await forEachScreen(tab, async (screen) => {
      expect(await findMisfits(tab), screen).toEqual([]);
      expect(await tab.root.boundingBox(), screen).toEqual(size);
    });
  });

  test('matches the pixel ratio, up to a cap, and leaves no gap in the picture', async () => {
    const tab = await openGame(id, {}, { width: 501, ...WIDE });
    const devtools = await tab.page.context().newCDPSession(tab.page);
    // A board has rounded corners; a scene fills its canvas.
    const margin = realTime ? 0 : 1 / 8;
    const measure = () =>
      tab.root.locator('canvas').evaluate((canvas, margin) => {
        const { width, height } = canvas;
        const kept = 1 - 2 * margin;
        const inner = canvas
          .getContext('2d')
          .getImageData(width * margin, height * margin, width * kept, height * kept);
        return {
          excess: Math.floor(
            Math.abs(width - canvas.getBoundingClientRect().width * devicePixelRatio),
          ),
          gaps: inner.data.filter((value, index) => index % 4 === 3 && value < 255).length,
          longest: Math.max(width, height),
        };
      }, margin);
    const zoom = (deviceScaleFactor) =>
      devtools.send('Emulation.setDeviceMetricsOverride', {
        width: 1700 + deviceScaleFactor * 4,
        height: 2400,
        mobile: false,
        deviceScaleFactor,
      });
    for (const ratio of [1, 1.25, 2, 3]) {
      await zoom(ratio);
      await expect.poll(measure, { message: `${ratio}` }).toMatchObject({ excess: 0, gaps: 0 });
    }
    await tab.run(() => (box.style.width = '1600px'));
    await expect.poll(measure).toMatchObject({ longest: 2560, gaps: 0 });
  });

  test('looks the same under aggressive global CSS, and styles nothing of the host', async () => {
    const tab = await openTab();
    const hostStyles = () =>
      tab.run(() =>
        [...document.querySelectorAll('html, body, h1, #field, #after, #box')].map((element) =>
          [...element.computedStyleMap()].map(([name, value]) => `${name}: ${value}`),
        ),
      );
    const before = await hostStyles();
    await tab.mount(id, { seed: 1 });
    expect(await hostStyles()).toEqual(before);

    await tab.run(
      () =>
        (box.style.cssText +=
          'position: fixed; left: 10px; top: 10px; padding: 4px; background: white'),
    );
    const sheet = await tab.page.addStyleTag({ content: HOSTILE_CSS });
    await tab.page.emulateMedia({ reducedMotion: 'reduce' });
    await forEachScreen(tab, async (screen) => {
      const pictures = [];
      for (const disabled of [false, true]) {
        await sheet.evaluate((style, off) => (style.disabled = off), disabled);
        pictures.push(await tab.root.screenshot({ animations: 'disabled' }));
      }
      expect(pictures[0].equals(pictures[1]), screen).toBe(true);
    });
  });

  test.each(['a strict CSP', 'a shadow root', 'an iframe'])(
    'is styled, playable and audible in %s',
    async (place) => {
      const tab = await openTab({ path: '?csp' });
      const requests = [];
      tab.page.on('request', (request) => requests.push(request.url()));
      await tab.run(
        async ([game, where]) => {
          let container = box;
          if (where === 'a shadow root') container = box.attachShadow({ mode: 'open' });
          if (where === 'an iframe') {
            const frame = Object.assign(document.createElement('iframe'), {
              width: 500,
              height: 800,
            });
            container = box.appendChild(frame).contentDocument.body;
          }
          await harness.mount(game, {}, container.appendChild(document.createElement('div')));
        },
        [id, place],
      );
      const play = tab.page.frames().at(-1).getByRole('button', { name: 'Play', exact: true });
      expect(await play.evaluate((button) => getComputedStyle(button).fontWeight)).toBe('800');
      await play.click();
      await tab.page.keyboard.press('ArrowDown');
      expect(await tab.actionCount()).toBeGreaterThan(0);
      await expect.poll(() => tab.run(() => harness.ears.peak())).toBeGreaterThan(0.01);
      const { origin } = new URL(tab.page.url());
      expect(requests.filter((url) => !(url.startsWith(origin) && url.endsWith('.js')))).toEqual(
        [],
      );
    },
  );

  test('inside a form neither submits it nor adds to it', async () => {
    const tab = await openTab();
    await tab.run(async (game) => {
      const form = box.appendChild(document.createElement('form'));
      form.onsubmit = () => ((window.submitted = true), false);
      await harness.mount(game, { muted: true }, form);
    }, id);
    await tab.play();
    await tab.run(() => harness.game.finish());
    await tab.page.getByLabel('Your name').fill('Ada');
    await tab.page.keyboard.press('Enter');
    expect(await tab.run(() => [window.submitted, [...new FormData(document.forms[0])]])).toEqual([
      undefined,
      [],
    ]);
  });

  test('inside a modal dialog, Escape pauses first and closes second', async () => {
    const tab = await openTab();
    await tab.run(async (game) => {
      const dialog = box.appendChild(document.createElement('dialog'));
      await harness.mount(game, { muted: true }, dialog);
      dialog.showModal();
    }, id);
    expect((await tab.root.boundingBox()).width).toBeGreaterThan(400);
    await tab.play();
    for (const isOpen of [true, false]) {
      await tab.page.keyboard.press('Escape');
      await tab.reaches('paused');
      expect(await tab.run(() => document.querySelector('dialog').open)).toBe(isOpen);
    }
  });
});
