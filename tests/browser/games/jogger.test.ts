import { expect, test } from 'vitest';
import { VECTORS, type Direction } from '../../../src/engine/math.js';
import { nextJunction, OPPOSITE } from '../../../src/games/jogger/streets.js';
import { STRIP_HEIGHT } from '../../../src/games/jogger/view/strip.js';
import { openGame } from '../support/fixtures.js';
import type { Tab, TabOptions } from '../support/tab.js';

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const DPAD = { up: 12, down: 13, left: 14, right: 15 };
const TOUCH = { width: 360, hasTouch: true, isMobile: true };

async function open(props = {}, options?: TabOptions) {
  const tab = await openGame('jogger', { seed: 1, muted: true, ...props }, options);
  await tab.page.evaluate(() => harness.clock.hold());
  return tab;
}

const frames = (tab: Tab, count: number) =>
  tab.page.evaluate((n) => harness.clock.frames(n), count);

/** Runs out of the starting junction and turns back, by whatever device `steer` uses. */
async function runOutAndBack(tab: Tab, steer: (direction: Direction) => Promise<unknown>) {
  const { city, jogger } = await tab.state();
  const [way] = city.junctions[jogger.junction].exits as Direction[];
  await steer(way);
  await frames(tab, 20);
  const out = await tab.state();
  expect(out.jogger.heading).toBe(way);
  expect(out.covered).toBeGreaterThan(40);
  await steer(OPPOSITE[way]);
  await frames(tab, 2);
  expect((await tab.state()).jogger.heading).toBe(OPPOSITE[way]);
}

/** Leaves the jogger to the traffic. */
async function playOut(tab: Tab) {
  await tab.page.evaluate(() =>
    harness.clock.frames(1500, 100, () => harness.game.calls.onGameOver.length > 0),
  );
  const [lost] = await tab.calls('onLifeLost');
  const [result] = await tab.calls('onGameOver');
  expect(lost).toMatchObject({ game: 'jogger', lives: 0 });
  expect(result).toMatchObject({ outcome: 'lost', stats: { miles: expect.any(Number) } });
  expect(result.score).toBeGreaterThan(0);
  await tab.button('Play again').waitFor();
}

test('plays from the title to the result by keyboard', async () => {
  const tab = await open();
  await tab.button('Play').focus();
  await tab.page.keyboard.press('Enter');
  await runOutAndBack(tab, (way) => tab.page.keyboard.press(KEYS[way]));
  await playOut(tab);
});

test('takes a turn that is pressed long before the corner', async () => {
  const tab = await open();
  await tab.button('Play').click();
  const { city, jogger } = await tab.state();
  const { way, corner, turn } = (city.junctions[jogger.junction].exits as Direction[])
    .map((way) => {
      const corner = nextJunction(city, jogger, way).junction;
      return { way, corner, turn: corner.exits.find((to) => to !== way && to !== OPPOSITE[way]) };
    })
    .find(({ turn }) => turn)!;
  await tab.page.keyboard.press(KEYS[way]);
  await frames(tab, 12);
  await tab.page.keyboard.press(KEYS[turn!]);
  await frames(tab, 42);
  const after = (await tab.state()).jogger;
  expect(after).toMatchObject({ heading: turn, isMoving: true });
  expect(city.junctions[after.junction]).toEqual(corner);
});

test('plays from the title to the result by mouse', async () => {
  const tab = await open();
  await tab.button('Play').click();
  await runOutAndBack(tab, async (way) => {
    const { x, y } = (await tab.state()).jogger;
    const at = await tab.pointAt(x + VECTORS[way].x * 30, STRIP_HEIGHT + y + VECTORS[way].y * 30);
    await tab.page.mouse.click(at.x, at.y);
  });
  await playOut(tab);
});

test('plays from the title to the result by swipes', async () => {
  const tab = await open({}, TOUCH);
  await tab.button('Play').tap();
  await runOutAndBack(tab, async (way) =>
    tab.swipe(await tab.pointAt(250, 300), VECTORS[way].x * 60, VECTORS[way].y * 60),
  );
  await playOut(tab);
});

test('steers by the touch arrows', async () => {
  const tab = await open({ touchControls: true }, TOUCH);
  await tab.button('Play').tap();
  await runOutAndBack(tab, (way) => tab.button(way[0].toUpperCase() + way.slice(1)).tap());
});

test('plays from the title to the result by gamepad', async () => {
  const tab = await open({ autoFocus: true });
  await tab.plugPad();
  await tab.pressPad(0);
  await runOutAndBack(tab, (way) => tab.pressPad(DPAD[way]));
  await playOut(tab);
});

test('reports a finished run, and changes units without disturbing it', async () => {
  const tab = await open({ startLevel: 2 });
  await tab.button('Play').click();
  await tab.root.getByText('2 mi', { exact: true }).waitFor();
  await tab.page.evaluate(() => harness.game.render({ units: 'km' }));
  await tab.root.getByText('3.22 km').waitFor();
  await tab.page.evaluate(async () => {
    await harness.game.useBot('perfect');
    await harness.clock.frames(600, 100, () => harness.game.calls.onLevelUp.length > 0);
  });
  expect(await tab.calls('onLevelUp')).toMatchObject([{ level: 3 }]);
  expect((await tab.calls('onScore')).at(-1)).toMatchObject({ reason: 'finish', delta: 200 });
  expect((await tab.status()).stats).toMatchObject({ miles: 2, runsFinished: 1 });
});
