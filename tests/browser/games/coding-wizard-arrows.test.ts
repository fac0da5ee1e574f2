import { expect, test } from 'vitest';
import { openGame } from '../support/fixtures.js';
import type { Tab } from '../support/tab.js';

const RIGHT = { x: 1, y: 0 };
const STILL = { x: 0, y: 0 };

async function startWithArrows(props = {}) {
  const given = { seed: 1, muted: true, ...props };
  const tab = await openGame('coding-wizard', given, { width: 360, hasTouch: true });
  await tab.play();
  const { x, y, width, height } = await tab.button('Right').boundingBox();
  return { tab, arrow: { x: x + width / 2, y: y + height / 2 } };
}

const steerOf = (tab: Tab) =>
  tab.run(async () => {
    await harness.clock.frames(4);
    return harness.game.state.steer;
  });

test('a pen or a mouse walks for as long as it holds an arrow', async () => {
  const { tab, arrow } = await startWithArrows();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const pointerType of ['pen', 'mouse']) {
    const send = (type, more = {}) =>
      devtools.send('Input.dispatchMouseEvent', { type, pointerType, ...arrow, ...more });
    await send('mouseMoved', await tab.centre());
    await send('mouseMoved');
    await send('mousePressed', { button: 'left', buttons: 1, clickCount: 1 });
    await send('mouseMoved', { button: 'left', buttons: 1, x: arrow.x + 2 });
    expect(await steerOf(tab), pointerType).toEqual(RIGHT);
    await send('mouseReleased', { button: 'left', clickCount: 1 });
    expect(await steerOf(tab), pointerType).toEqual(STILL);
  }
});

test('a second finger casts while an arrow is held, and does not walk if it slips', async () => {
  const { tab, arrow } = await startWithArrows();
  const [first, second] = [
    { ...arrow, id: 1 },
    { ...(await tab.centre()), id: 2 },
  ];
  await tab.touch('touchStart', first);
  await tab.touch('touchStart', first, second);
  expect(await steerOf(tab)).toEqual(RIGHT);
  expect((await tab.status()).stats.spells).toBe(1);
  await tab.touch('touchMove', first, { ...second, x: second.x - 60 });
  expect(await steerOf(tab)).toEqual(RIGHT);

  // The arrow leaves with the pause, and so never hears the finger lift.
  await tab.run(() => harness.game.handle.pause());
  await tab.touch('touchEnd');
  await tab.run(() => harness.game.handle.resume());
  expect(await steerOf(tab)).toEqual(STILL);
});
