import { spawn } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanEnvironment, sh } from '../support/pack.js';
import { copyFromManual, installExample } from './apps.js';
import { newTab, play } from './play.js';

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
  server = spawn('node', command, { cwd: app, env: cleanEnvironment });
  let printed = '';
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /Ready/.test((printed += text)) && resolve());
    server.on('exit', () => reject(new Error(printed)));
  });
  [url] = printed.match(/http:\/\/127\.0\.0\.1:\d+/);
});

afterAll(() => server?.kill('SIGKILL'));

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
