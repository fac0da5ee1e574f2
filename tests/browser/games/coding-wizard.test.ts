import { expect, test } from 'vitest';
import { openGame } from '../support/fixtures.js';
import type { Tab, TabOptions } from '../support/tab.js';

/** Where the wizard is on the playfield, while the camera is clear of the map's edges. */
const CENTRE = { x: 136, y: 104 };

async function open(props = {}, options?: TabOptions) {
  const tab = await openGame('coding-wizard', { seed: 1, muted: true, ...props }, options);
  await tab.page.evaluate(() => harness.clock.hold());
  return tab;
}

const frames = (tab: Tab, count: number) =>
  tab.page.evaluate((wanted) => harness.clock.frames(wanted), count);

/** The state, without its large tables. */
const world = (tab: Tab) =>
  tab.page.evaluate(() => {
    const { land, flow: _flow, trail: _trail, ...rest } = harness.game.state;
    return { ...rest, terrain: land.terrain };
  });

const stage = (tab: Tab, changes: object) =>
  tab.page.evaluate((given) => void Object.assign(harness.game.state, given), changes);

const angleOf = ({ x, y }) => Math.atan2(y, x);
const lastAngle = async (tab: Tab) => angleOf((await world(tab)).shots.at(-1).velocity);

/** Stands still until the bugs win. */
async function expectToLose(tab: Tab) {
  await tab.page.evaluate(() =>
    harness.clock.frames(900, 100, () => harness.game.handle.getStatus().state === 'over'),
  );
  expect(await tab.calls('onGameOver')).toMatchObject([{ game: 'coding-wizard', outcome: 'lost' }]);
  expect((await tab.calls('onLifeLost')).at(-1)).toMatchObject({ lives: 0 });
  await tab.button('Play again').waitFor();
}

test('keyboard and mouse, from the title to the result', async () => {
  const tab = await open({ lives: 1 });
  const { keyboard, mouse } = tab.page;
  await tab.button('Play').click();
  await keyboard.down('d');
  await frames(tab, 30);
  await keyboard.up('d');
  expect((await tab.calls('onScore')).map(({ reason }) => reason)).toEqual(['trail', 'trail']);

  const target = await tab.pointAt(CENTRE.x - 30, CENTRE.y + 80);
  await mouse.move(target.x, target.y);
  await mouse.down();
  await frames(tab, 2);
  expect(await lastAngle(tab)).toBeCloseTo(angleOf({ x: -30, y: 80 }), 1);
  await frames(tab, 38);
  await mouse.up();
  await frames(tab, 20);
  expect((await tab.status()).stats.spells).toBe(3);

  await tab.button('Special').click();
  await frames(tab, 2);
  expect((await world(tab)).shots).toHaveLength(16);
  await expectToLose(tab);
});

test('the keyboard alone', async () => {
  const tab = await open({ lives: 1, autoFocus: true });
  const { keyboard } = tab.page;
  await keyboard.press('Enter');
  await keyboard.down('f');
  await frames(tab, 45);
  await keyboard.up('f');
  expect(await tab.calls('onScore')).toContainEqual(expect.objectContaining({ reason: 'bug' }));

  await stage(tab, { scroll: 'freeze', shots: [] });
  await frames(tab, 1);
  expect(await tab.button('Freeze').isEnabled()).toBe(true);
  const before = await world(tab);
  for (const key of ['Space', 'e', 'b']) await keyboard.press(key);
  await frames(tab, 2);
  const after = await world(tab);
  expect(after).toMatchObject({ scroll: null, mana: before.mana - 12, score: before.score });
  expect(after.timers.freeze).toBeGreaterThan(0);
  expect(after.terrain).not.toBe(before.terrain);
  await expectToLose(tab);
});

test('two fingers walk and cast at once', async () => {
  const tab = await open({ lives: 1 }, { width: 360, hasTouch: true, isMobile: true });
  await tab.button('Play').tap();
  await frames(tab, 2);
  const tap = await tab.pointAt(CENTRE.x, CENTRE.y - 70);
  await tab.page.touchscreen.tap(tap.x, tap.y);
  await frames(tab, 2);
  expect(await lastAngle(tab)).toBeCloseTo(-Math.PI / 2, 1);

  const start = (await world(tab)).wizard;
  const thumb = { ...(await tab.pointAt(60, 160)), id: 1 };
  const pulled = { ...thumb, x: thumb.x + 40 };
  await tab.touch('touchStart', thumb);
  await tab.touch('touchMove', pulled);
  await tab.touch('touchStart', pulled, { ...(await tab.pointAt(CENTRE.x, 190)), id: 2 });
  await frames(tab, 20);
  expect((await world(tab)).wizard.x).toBeGreaterThan(start.x + 16);
  expect(await lastAngle(tab)).toBeCloseTo(Math.PI / 2, 1);
  await tab.touch('touchEnd');

  const button = (await tab.button('Special').boundingBox())!;
  await tab.touch('touchStart', thumb);
  await tab.touch('touchMove', pulled);
  await tab.touch('touchStart', pulled, { x: button.x + 20, y: button.y + 20, id: 2 });
  await frames(tab, 2);
  const { shots, steer } = await world(tab);
  expect([shots.length >= 16, steer]).toEqual([true, { x: 1, y: 0 }]);
  await tab.touch('touchEnd');
  await expectToLose(tab);
});

test('a gamepad, with twin sticks', async () => {
  const tab = await open({ lives: 1, autoFocus: true });
  const tilt = (axes: number[]) => tab.page.evaluate((to) => void (harness.pad.axes = to), axes);
  await tab.plugPad();
  await tab.pressPad(0);
  const start = (await world(tab)).wizard;
  await tilt([0, 1, -0.75, 0.5]);
  await frames(tab, 20);
  expect((await world(tab)).wizard.y).toBeGreaterThan(start.y + 16);
  expect(await lastAngle(tab)).toBeCloseTo(angleOf({ x: -0.75, y: 0.5 }));
  await tilt([0, 0, 0, 0]);
  await tab.pressPad(1);
  expect((await world(tab)).shots.length).toBeGreaterThanOrEqual(16);
  await expectToLose(tab);
});

test('the map taken on the title screen is shown, and is the one played', async () => {
  const tab = await open({ seed: undefined });
  const picture = () => tab.page.evaluate(() => document.querySelector('canvas').toDataURL());
  const [before, pictureBefore] = [await world(tab), await picture()];
  await tab.button('New map').click();
  const { terrain } = await world(tab);
  expect(terrain).not.toBe(before.terrain);
  expect(await picture()).not.toBe(pictureBefore);
  await tab.button('Hard').click();
  await tab.button('Play').click();
  await frames(tab, 2);
  expect((await world(tab)).terrain).toBe(terrain);
});

test.each([300, 900])('a click is true in the corners of the map, at %i px', async (width) => {
  const tab = await open({}, { width });
  await tab.button('Play').click();
  for (const [x, y] of [
    [8, 8],
    [792, 8],
    [8, 792],
    [792, 792],
  ]) {
    await stage(tab, { bugs: [], wizard: { x, y, lastX: x, lastY: y } });
    await frames(tab, 16);
    const target = await tab.pointAt(100, 70);
    await tab.page.mouse.click(target.x, target.y);
    await frames(tab, 2);
    const onScreen = { x: x === 8 ? 8 : 264, y: y === 8 ? 8 : 200 };
    expect(await lastAngle(tab)).toBeCloseTo(
      angleOf({ x: 100 - onScreen.x, y: 70 - onScreen.y }),
      1,
    );
  }
});

test.each([1, 1.25, 2])('scrolling has no seams or shimmer at pixel ratio %d', async (ratio) => {
  const tab = await open({}, { width: 613, deviceScaleFactor: ratio, reducedMotion: 'reduce' });
  await tab.button('Play').click();
  const faults = await tab.page.evaluate(async () => {
    const { state } = harness.game;
    const canvas = document.querySelector('canvas');
    const pen = canvas.getContext('2d');
    const [scaleX, scaleY] = [canvas.width / 272, canvas.height / 208];
    const pictures = [];
    state.bugs = [];
    state.trail.fill(1);
    // One patch of pond, road and trees, well clear of the wizard, from ten camera positions.
    for (let step = 0; step < 10; step++) {
      Object.assign(state.wizard, { x: 400 + step, y: 410 - step });
      pen.clearRect(0, 0, 272, 208);
      await harness.clock.frames(2);
      // The camera's shift is negative, which decides the way that half a pixel is rounded.
      const left = Math.round(285 * scaleX) + Math.round(-(264 + step) * scaleX);
      const top = Math.round(320 * scaleY) + Math.round(-(306 - step) * scaleY);
      pictures.push(
        pen.getImageData(left, top, Math.floor(90 * scaleX), Math.floor(170 * scaleY)).data,
      );
    }
    return pictures.map((picture) =>
      picture.reduce(
        (count, value, at) => count + (value !== (at % 4 === 3 ? 255 : pictures[0][at])),
        0,
      ),
    );
  });
  expect(faults).toEqual(Array(10).fill(0));
});
