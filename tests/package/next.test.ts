import { afterAll, beforeAll, expect, test } from 'vitest';
import { SECRET } from '../support/contest.js';
import { sh } from '../support/pack.js';
import { startPostgres } from '../support/postgres.js';
import { copyFromManual, installExample } from './apps.js';
import { launch } from './launch.js';
import { newTab, play } from './play.js';

let postgres;
let server;
let url;

beforeAll(async () => {
  const app = installExample('next', {
    typescript: '6.0.3',
    '@types/react': '19',
    '@types/node': '20',
  });
  copyFromManual(app, 'app/play/page.tsx', 'app/scored/page.tsx');
  sh(app, 'npm', 'run', 'build');
  const command = [
    'node_modules/next/dist/bin/next',
    'start',
    '--hostname',
    '127.0.0.1',
    '--port',
    '0',
  ];
  postgres = await startPostgres();
  const env = { DATABASE_URL: postgres.url, SECRET };
  server = await launch(app, ['node', ...command], env, /Ready/);
  ({ url } = server);
});

afterAll(async () => {
  await server?.kill();
  await postgres?.close();
});

test('its route is a leaderboard, which a run on /contest enters', async () => {
  // A route's first request loads it, which must not count against a ticket's three seconds.
  await fetch(`${url}/api/scores?version=1&type=standings&game=frogger&variant=roundSeconds=60`);
  const tab = await newTab({ height: 1600 });
  await tab.page.goto(`${url}/contest`);
  await tab.button('Play').click();
  await tab.reaches('playing');
  await tab.page.keyboard.press('p');
  await tab.pauseBetweenClicks();
  await tab.button('Quit').click();
  await expect
    .poll(() => tab.page.locator('tr[aria-current]:visible').innerText())
    .toMatch(/1\s+You/);
  await tab.page.close();
  expect(tab.noise.filter((line) => !line.includes('404 (Not Found)'))).toEqual([]);
});

test.each([
  ['/', 'frogger', 800],
  ['/', 'frogger', 320],
  ['/no-such-page', 'scorpion-roundup', 800],
  ['/no-such-page', 'scorpion-roundup', 320],
  ['/play', 'jogger', 800],
  ['/scored', '2048', 800],
])(
  '%s serves %s, which hydrates quietly and in place at %i px, and plays',
  async (path, id, width) => {
    const tab = await newTab({ width });
    const { page } = tab;
    let allowScripts;
    const allowed = new Promise((resolve) => (allowScripts = resolve));
    await page.route(/\.js/, (route) => allowed.then(() => route.continue()));
    await page.goto(url + path, { waitUntil: 'commit' });

    const footerTop = async () => (await page.locator('footer').boundingBox()).y;
    const served = await footerTop();
    expect([
      await tab.root.getAttribute('data-state'),
      await page.locator('canvas').count(),
    ]).toEqual(['ready', 0]);
    allowScripts();
    await page.locator('canvas').waitFor();
    expect(await footerTop()).toBeCloseTo(served, 0);

    await play(tab, id);
    await page.close();
    expect(tab.noise.filter((line) => !line.includes('404 (Not Found)'))).toEqual([]);
  },
);
