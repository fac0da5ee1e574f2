import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../src/engine/bot.js';
import { times, type Direction } from '../../../src/engine/math.js';
import { Random } from '../../../src/engine/random.js';
import { CELL, FIELD, toField } from '../../../src/games/frogger/art/picture.js';
import { createBot } from '../../../src/games/frogger/bot.js';
import { INTERLUDES } from '../../../src/games/frogger/tuning.js';
import { untilDecorated } from '../support/decorations.js';
import { openTab } from '../support/fixtures.js';
import type { Tab, TabOptions } from '../support/tab.js';

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const PAD = { a: 0, up: 12, left: 14 };

async function openFrogger(props = {}, options?: TabOptions) {
  const tab = await openTab(options);
  await tab.page.evaluate(() => harness.clock.hold());
  return tab.mount('frogger', { seed: 'browser', muted: true, ...props });
}

/** Lets at least this many steps pass, three to a frame. */
function pass(tab: Tab, steps: number) {
  return tab.page.evaluate((frames) => harness.clock.frames(frames, 50), Math.ceil(steps / 3) + 1);
}

async function expectHop(tab: Tab, input: () => Promise<unknown>, to: { x: number; y: number }) {
  await input();
  await pass(tab, 12);
  expect((await tab.state()).frog).toMatchObject({ ...to, hop: null });
}

/** Hops straight on until the last life is gone. */
async function rushToResult(tab: Tab, hopUp: () => Promise<unknown>) {
  for (let hops = 0; hops < 60 && (await tab.status()).lives > 0; hops++) {
    await hopUp();
    await pass(tab, 9);
  }
  await pass(tab, INTERLUDES.death);
  await tab.button('Play again').waitFor();
  expect(await tab.calls('onGameOver')).toMatchObject([{ game: 'frogger', outcome: 'lost' }]);
}

test('keyboard: a frog is brought home, and the next runs out of time', async () => {
  const tab = await openFrogger({ lives: 1, timeLimit: 15 });
  const { keyboard } = tab.page;
  await tab.root.focus();
  await keyboard.press('Enter');
  await expectHop(tab, () => keyboard.press('a'), { x: 5.5, y: 12 });
  await expectHop(tab, () => keyboard.press('ArrowRight'), { x: 6.5, y: 12 });

  // The bot only advises: each hop is a real key press.
  let state = await tab.state();
  while (state.interlude === 0) {
    let advice: Direction | undefined;
    createBot(SKILLS.perfect, new Random('advice'))(state, (hop) => (advice = hop.direction));
    if (advice) await keyboard.press(KEYS[advice]);
    state = await tab.page.evaluate(async (until) => {
      await harness.clock.frames(30, 1000 / 60, () => harness.game.state.steps >= until);
      return harness.game.state;
    }, state.steps + 9);
  }
  const reasons = (await tab.calls('onScore')).map(({ reason }) => reason);
  expect(reasons).toEqual(expect.arrayContaining(['hop', 'home', 'time-bonus']));

  await tab.page.evaluate(() => harness.clock.frames(220, 80));
  expect(await tab.calls('onLifeLost')).toMatchObject([{ lives: 0, cause: 'time' }]);
  expect(await tab.calls('onGameOver')).toMatchObject([{ outcome: 'lost', stats: { homes: 1 } }]);
  await tab.root.getByText('Out of time.', { exact: true }).waitFor();
});

test('mouse: a click hops forward, and a drag turns', async () => {
  const tab = await openFrogger({ lives: 1 });
  const { mouse } = tab.page;
  await tab.button('Play').click();
  const { x, y } = await tab.pointAt(260, 100);
  async function dragLeft() {
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x - 80, y, { steps: 4 });
    await mouse.up();
  }
  await expectHop(tab, dragLeft, { x: 5.5, y: 12 });
  await rushToResult(tab, () => mouse.click(x, y));
});

test('touch: a tap hops forward, and a swipe or an arrow turns', async () => {
  const tab = await openFrogger({ lives: 1 }, { width: 340, hasTouch: true, isMobile: true });
  await tab.button('Play').tap();
  const at = await tab.pointAt(260, 100);
  await expectHop(tab, () => tab.swipe(at, 70, 0), { x: 7.5, y: 12 });
  await expectHop(tab, () => tab.swipe(at, -70, 0), { x: 6.5, y: 12 });
  await expectHop(tab, () => tab.button('Left').tap(), { x: 5.5, y: 12 });
  await rushToResult(tab, () => tab.page.touchscreen.tap(at.x, at.y));
});

test('gamepad: the d-pad hops, and a held stick hops once', async () => {
  const tab = await openFrogger({ lives: 1 });
  await tab.root.focus();
  await tab.plugPad();
  await tab.pressPad(PAD.a);
  await expectHop(tab, () => tab.pressPad(PAD.left), { x: 5.5, y: 12 });
  const tilt = (x: number) => tab.page.evaluate((to) => (harness.pad.axes[0] = to), x);
  await expectHop(tab, () => tilt(-1).then(() => pass(tab, 40)), { x: 4.5, y: 12 });
  await tilt(0);
  await rushToResult(tab, () => tab.pressPad(PAD.up));
});

test('a cleared level reaches the host', async () => {
  const tab = await openFrogger({ startLevel: 5 });
  await tab.button('Play').click();
  await tab.page.evaluate(async () => {
    const { game, clock } = harness;
    game.state.homes.fill(true, 1);
    await game.useBot('perfect');
    await clock.frames(400, 80, () => game.state.level > 5);
  });
  expect(await tab.calls('onLevelUp')).toMatchObject([{ level: 6 }]);
  expect(await tab.calls('onScore')).toContainEqual(
    expect.objectContaining({ reason: 'level', delta: 1000 }),
  );
});

describe.each([1, 1.25, 2])('at pixel ratio %f', (deviceScaleFactor) => {
  /** Bark has cracks and knots, but only a seam changes most of a column of pixels at once. */
  function seamsIn(columns: number[][]) {
    return columns.slice(1).filter((column, index) => {
      const changed = column.filter((value, y) => Math.abs(value - columns[index]![y]!) > 6);
      return changed.length > column.length * 0.7;
    }).length;
  }

  /** The red channel, which is high in wood and low in water, column by column. */
  function readLog(tab: Tab, row: number, length: number, scratch = false) {
    const middle = toField({ x: 6.5, y: row });
    // The rounded ends are left out.
    const width = (length - 1.25) * CELL;
    return tab.page.evaluate(
      ({ middle, width, field, scratch }) => {
        const canvas = document.querySelector('canvas')!;
        const scale = canvas.width / field.width;
        const [x, y, w, h] = [middle.x - width / 2, middle.y - 12, width, 24].map((units) =>
          Math.round(units * scale),
        );
        const copy = new OffscreenCanvas(w, h).getContext('2d')!;
        copy.drawImage(canvas, -x, -y);
        copy.fillStyle = '#2c9fd820';
        if (scratch) copy.fillRect(Math.floor(w / 3), 0, 1, h);
        const { data } = copy.getImageData(0, 0, w, h);
        const along = (count, make) => Array.from({ length: count }, (_, index) => make(index));
        return along(w, (column) => along(h, (line) => data[(line * w + column) * 4]));
      },
      { middle, width, field: FIELD, scratch },
    );
  }

  test('no log shows a seam', async () => {
    // An odd width, so that a cell is not a whole number of pixels.
    const tab = await openFrogger({}, { width: 533, deviceScaleFactor });
    await untilDecorated(tab, () => tab.button('Play').click());
    // The level's banner must be gone.
    await tab.page.evaluate(() => harness.clock.frames(25, 80));

    for (const shift of times(5, (index) => index * 0.0137)) {
      await tab.page.evaluate(async (by) => {
        for (const lane of harness.game.state.lanes.slice(1, 6)) {
          // The middle of the loop is the middle of the field.
          lane.offset = 10 + by - lane.movers[0].at;
          for (const mover of lane.movers) delete mover.passenger;
        }
        await harness.clock.frames(1, 7);
      }, shift);
      for (const [row, length] of [
        [1, 4],
        [3, 6],
        [4, 3],
      ] as const) {
        const columns = await readLog(tab, row, length);
        expect(Math.min(...columns.flat()), 'no water shows').toBeGreaterThan(60);
        expect(seamsIn(columns)).toBe(0);
      }
    }
    // The check does find a faint hairline.
    expect(seamsIn(await readLog(tab, 3, 6, true))).toBeGreaterThan(0);
  });
});
