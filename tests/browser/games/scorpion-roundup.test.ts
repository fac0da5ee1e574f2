import { expect, test } from 'vitest';
import { openGame } from '../support/fixtures.js';
import type { Tab, TabOptions } from '../support/tab.js';

const PAD_A = 0;

/** Time passes only when a test says so. */
async function open(props = {}, options?: TabOptions) {
  const tab = await openGame('scorpion-roundup', { seed: 1, muted: true, ...props }, options);
  await tab.page.evaluate(() => harness.clock.hold());
  return tab;
}

const frames = (tab: Tab, count: number) =>
  tab.page.evaluate((wanted) => harness.clock.frames(wanted), count);

/** Where the oldest scorpion is on the page, or a point that many logical units below it. */
async function quarry(tab: Tab, below = 0) {
  const [{ x, y }] = (await tab.state()).scorpions;
  return tab.pointAt(x, y + below);
}

/** Lets frames pass while a held direction brings the net to the oldest scorpion. */
const closeIn = (tab: Tab) =>
  tab.page.evaluate(() =>
    harness.clock.frames(60, 1000 / 60, () => {
      const { net, scorpions } = harness.game.state;
      return Math.abs(net.x - scorpions[0].x) < 15;
    }),
  );

async function letThemEscape(tab: Tab) {
  await tab.page.evaluate(() =>
    harness.clock.frames(600, 100, () => harness.game.handle.getStatus().state === 'over'),
  );
  await tab.button('Play again').waitFor();
}

/** The colour of the playfield at a point, as red, green and blue. */
const colourAt = (tab: Tab, x: number, y: number) =>
  tab.root.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, [left, top]) => {
      const scale = canvas.width / 480;
      const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
      copy.drawImage(canvas, -Math.round(left * scale), -Math.round(top * scale));
      return [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    [x, y],
  );

test('a mouse plays from the title to the result', async () => {
  const tab = await open({ catchesPerLevel: 2 });
  await tab.button('Play').click();
  for (const below of [0, 0, -100]) {
    const { x, y } = await quarry(tab, below);
    await tab.page.mouse.click(x, y);
    await frames(tab, 3);
  }
  expect(await tab.calls('onScore')).toMatchObject([
    { score: 1, delta: 1, reason: 'catch' },
    { score: 2, delta: 1, reason: 'catch' },
  ]);
  expect(await tab.calls('onLevelUp')).toMatchObject([{ level: 2 }]);
  expect(await tab.root.textContent()).toMatch(/Caught2Lost0\/5Level2/);

  await letThemEscape(tab);
  expect(await tab.calls('onLifeLost')).toMatchObject(
    [4, 3, 2, 1, 0].map((lives) => ({ lives, cause: 'escaped' })),
  );
  expect(await tab.calls('onGameOver')).toMatchObject([
    { score: 2, outcome: 'lost', stats: { caught: 2, lost: 5, accuracy: 67, bestStreak: 2 } },
  ]);
  expect(await tab.root.textContent()).toMatch(/Too many scorpions got away.*Accuracy67%/);
});

test('the net and its light follow the mouse, and leave with it', async () => {
  const tab = await open();
  await tab.button('Play').click();
  const hover = async (x: number, y: number) => {
    const point = await tab.pointAt(x, y);
    await tab.page.mouse.move(point.x, point.y);
    await frames(tab, 3);
  };
  await hover(60, 30);
  const unlit = await colourAt(tab, 300, 220);
  await hover(300, 250);
  expect((await tab.state()).net).toMatchObject({ x: 300, y: 250 });
  expect((await colourAt(tab, 300, 220))[2]).toBeGreaterThan(unlit[2] + 40);
  await hover(300, 400);
  expect(await colourAt(tab, 300, 220)).toEqual(unlit);
});

test('the keyboard plays from the title to the result', async () => {
  const tab = await open({ autoFocus: true, maxEscapes: 1 });
  const { keyboard } = tab.page;
  await keyboard.press('Enter');
  await keyboard.down('ArrowLeft');
  await closeIn(tab);
  await keyboard.up('ArrowLeft');
  await keyboard.press('Space');
  await frames(tab, 3);
  const { net, score } = await tab.state();
  expect(score).toBe(1);

  await letThemEscape(tab);
  expect((await tab.state()).net.x).toBe(net.x);
  expect(await tab.calls('onGameOver')).toMatchObject([{ score: 1, variant: 'maxEscapes=1' }]);
});

test('touch plays from the title to the result, and a near tap counts', async () => {
  const tab = await open({ maxEscapes: 1 }, { width: 320, hasTouch: true, isMobile: true });
  await tab.button('Play').tap();
  // Both are beyond the hoop's reach, but the second is within 22 CSS px of the scorpion.
  for (const [below, score] of [
    [60, 0],
    [47, 1],
  ]) {
    await tab.touch('touchStart', await quarry(tab, below));
    await tab.touch('touchEnd');
    // Long enough for the net to recover from a miss.
    await frames(tab, 22);
    expect((await tab.status()).score).toBe(score);
  }
  await letThemEscape(tab);
  expect(await tab.calls('onGameOver')).toMatchObject([{ score: 1, stats: { swings: 2 } }]);
});

test('a gamepad plays from the title to the result', async () => {
  const tab = await open({ autoFocus: true, maxEscapes: 1 });
  const tilt = (x: number) => tab.page.evaluate((to) => (harness.pad.axes[0] = to), x);
  await tab.plugPad();
  await frames(tab, 3);
  await tab.pressPad(PAD_A);
  expect((await tab.status()).state).toBe('playing');
  await tilt(-0.8);
  await closeIn(tab);
  await tilt(0);
  await tab.pressPad(PAD_A);
  await letThemEscape(tab);
  expect(await tab.calls('onGameOver')).toMatchObject([{ score: 1, stats: { accuracy: 100 } }]);
});
