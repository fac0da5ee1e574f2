import { describe, expect, inject, test } from 'vitest';
import { BUILT_IN_GAMES } from '../../support/games.js';
import { openGame, openTab } from '../support/fixtures.js';
import { pictureOf, SPRITE_ROLES, svgOf } from '../support/pictures.js';

/** Colours that no game has, as `[red, green, blue]`. */
const COLOURS = [
  [255, 0, 255],
  [0, 255, 255],
  [0, 0, 255],
  [0, 255, 0],
  [255, 0, 0],
  [128, 0, 255],
  [255, 0, 128],
];
const [MAGENTA] = COLOURS;
const RULES = { 'coding-wizard': { startLevel: 5, lives: 9 }, frogger: { lives: 9 } };

/** Runs in the page: which of the colours the playfield shows. Frogger shades its figures a little. */
function coloursShown(colours) {
  const canvas = document.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return colours.map(([red, green, blue]) => {
    let count = 0;
    for (let at = 0; at < data.length; at += 8) {
      const gap =
        Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue);
      if (gap < 30) count++;
    }
    return count > 20;
  });
}

const showsMagenta = async (tab) => (await tab.run(coloursShown, [MAGENTA]))[0];
const serveAs = (tab, body, contentType = 'image/svg+xml') =>
  tab.page.route('**/picture', (route) => route.fulfill({ body, contentType }));

describe.each(BUILT_IN_GAMES)('$name', ({ id, realTime }) => {
  test('shows the picture of every role, and plays the same run as with none', async () => {
    const roles = SPRITE_ROLES[id];
    const colours = COLOURS.slice(0, roles.length);
    const sprites = Object.fromEntries(
      roles.map((role, index) => [role, pictureOf(`rgb(${colours[index]})`)]),
    );
    const props = { seed: 3, difficulty: 'easy', muted: true, ...RULES[id] };
    const tab = await openGame(
      id,
      { ...props, sprites: { ...sprites, logo: pictureOf('red') } },
      { width: 400 },
    );
    const unseen = new Set(roles);
    const look = async () =>
      (await tab.run(coloursShown, colours)).forEach(
        (isShown, index) => isShown && unseen.delete(roles[index]),
      );
    await tab.root.locator('img').waitFor();
    await tab.play();
    await tab.run(() => harness.game.useBot('perfect'));
    for (let second = 0; unseen.size > 0 && second < 200; second++) {
      if (!realTime) await tab.run((points) => harness.game.score(points), second * 16);
      await tab.run(() => harness.clock.frames(8, 100));
      await look();
    }
    expect([...unseen]).toEqual([]);
    expect(await tab.calls('onError')).toEqual([]);

    if (!realTime) return;
    const steps = await tab.run(() => harness.game.session.attempt.run.steps);
    const plain = await (await openGame(id, props, { width: 400 })).play();
    await plain.run(async (count) => {
      await harness.game.useBot('perfect');
      for (let step = 0; step < count; step++) harness.game.session.tick();
    }, steps);
    expect(await plain.state()).toEqual(await tab.state());
  });
});

test('a picture from another origin needs no CORS, and one that is taken away goes', async () => {
  const tab = await openTab();
  await serveAs(tab, svgOf('magenta'));
  const scorpion = `${inject('siteUrl').replace('127.0.0.1', 'localhost')}picture`;
  await tab.mount('scorpion-roundup', { seed: 1 });
  const shot = async () => (await tab.root.screenshot()).toString('base64');
  await tab.run(() => harness.clock.paint());
  const ours = await shot();
  await tab.run((url) => harness.game.render({ sprites: { scorpion: url } }), scorpion);
  await expect.poll(async () => (await shot()) === ours).toBe(false);
  await tab.run(() => harness.game.render({ sprites: undefined }));
  await expect.poll(async () => (await shot()) === ours).toBe(true);
  expect(await tab.calls('onError')).toEqual([]);
});

test.each([
  ['is missing, blocked or not a picture', '', 'image/png'],
  ['is missing, blocked or not a picture', '<!doctype html><p>Not found', 'image/png'],
  ['has no size', svgOf('magenta', 0)],
  ['is 30000×30000, which is more pixels than 4096×4096', svgOf('magenta', 30_000)],
])('a picture that %s gives one message, and ours', async (fault, body, contentType) => {
  const tab = await openTab();
  await serveAs(tab, body, contentType);
  await tab.mount('frogger', { sprites: { frog: '/picture' } });
  await expect.poll(() => tab.calls('onError')).toHaveLength(1);
  await tab.run(() => harness.game.render({ sprites: { frog: '/picture' } }));
  await tab.play();
  await tab.run(() => harness.clock.frames(30));
  expect(await tab.calls('onError')).toMatchObject([
    { kind: 'props', message: `sprites.frog, "/picture", ${fault}. Using ours.` },
  ]);
  expect(await showsMagenta(tab)).toBe(false);
});

test('a slow picture holds nothing up, is put in when it comes, and is given up after 10 s', async () => {
  const tab = await openTab();
  const waiting = [];
  await tab.page.route('**/slow-*', (route) => void waiting.push(route));
  await tab.mount('frogger', { sprites: { frog: '/slow-frog', car: '/slow-car' } });
  await tab.play();
  await tab.run(() => harness.clock.frames(30));
  expect((await tab.status()).elapsedMs).toBeGreaterThan(400);
  await waiting
    .find((route) => /frog/.test(route.request().url()))
    .fulfill({ body: svgOf('magenta'), contentType: 'image/svg+xml' });
  await expect.poll(() => showsMagenta(tab)).toBe(true);
  await expect
    .poll(() => tab.calls('onError'), { timeout: 15_000 })
    .toMatchObject([{ message: 'sprites.car, "/slow-car", took over 10 s. Using ours.' }]);
});

test('a large picture that comes in mid-run waits for a pause', async () => {
  const tab = await (await openGame('frogger')).play();
  await serveAs(tab, svgOf('magenta', 3000));
  const arrival = tab.page.waitForResponse('**/picture');
  await tab.run(() => harness.game.render({ sprites: { frog: '/picture' } }));
  await (await arrival).finished();
  await tab.page.waitForTimeout(300);
  await tab.run(() => harness.clock.frames(5));
  expect(await showsMagenta(tab)).toBe(false);
  await tab.run(() => harness.game.handle.pause());
  await expect.poll(() => showsMagenta(tab)).toBe(true);
});

test('a page with no pictures and no daily game fetches the code of neither', async () => {
  const tab = await openTab();
  const requests = [];
  tab.page.on('request', (request) => requests.push(request.url()));
  await (await tab.mount('frogger')).play();
  expect(requests.filter((url) => /skin|wardrobe|daily/.test(url))).toEqual([]);
  await tab.run(() => harness.game.render({ sprites: {}, daily: true }));
  await expect.poll(() => requests.filter((url) => /skin|daily/.test(url))).toHaveLength(2);
});

test.each([
  ['wide', 60, ['blue', 'magenta']],
  ['upright', 24, ['magenta']],
])('a %s picture of a scorpion has these colours on its left', async (_shape, width, expected) => {
  const halves = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="40"><rect width="50%" height="40" fill="magenta"/><rect x="50%" width="50%" height="40" fill="blue"/></svg>`;
  const sprites = { scorpion: `data:image/svg+xml,${encodeURIComponent(halves)}` };
  const tab = await openGame('scorpion-roundup', { seed: 3, sprites, muted: true }, { width: 480 });
  await expect.poll(() => showsMagenta(tab)).toBe(true);
  await tab.play();
  const seen = new Map();
  while (seen.size < 2) {
    const lefts = await tab.run(async () => {
      await harness.clock.frames(20);
      const canvas = document.querySelector('canvas');
      const scale = canvas.width / 480;
      return harness.game.state.scorpions
        .filter(({ x, isGolden }) => x > 100 && x < 380 && !isGolden)
        .map(({ x, y, heading }) => {
          const [red] = canvas.getContext('2d').getImageData((x - 7) * scale, y * scale, 1, 1).data;
          return [heading, red > 128 ? 'magenta' : 'blue'];
        });
    });
    for (const [heading, colour] of lefts) seen.set(heading, colour);
  }
  expect([...new Set(seen.values())].sort()).toEqual(expected);
});
