// The element as it is shipped: a folder on a static host, with no bundler and no React.
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/ids.js';
import { holdRequests, totalOf, weighScripts } from '../browser/support/requests.js';
import { serve } from '../browser/support/server.js';
import { layoutShifts } from '../browser/support/shifts.js';
import { sh } from '../support/pack.js';
import { samples } from './apps.js';
import { newTab, play } from './play.js';

const SCRIPT = '<script type="module" src="coinop/element.js"></script>';
const UNTIL_PLAYABLE_KB = 48;

let folder;
let site;
let otherOrigin;
const tabs = [];

beforeAll(async () => {
  folder = mkdtempSync(join(inject('folder'), 'html-'));
  sh(folder, 'tar', '-xzf', inject('tarball'));
  cpSync(join(folder, 'package/dist/element'), join(folder, 'coinop'), { recursive: true });
  site = await serve(folder);
  otherOrigin = await serve(folder, { 'access-control-allow-origin': '*' });
});
afterEach(async () => {
  const noise = tabs.flatMap((tab) => tab.noise);
  for (const tab of tabs.splice(0)) await tab.page.close();
  expect(noise).toEqual([]);
});
afterAll(() => [site, otherOrigin].forEach((server) => server.close()));

/** In the page, `game` is the first element, and `heard` lists its events. */
async function open(html: string, { query = '', before = undefined, ...options } = {}) {
  const tab = await newTab(options);
  tabs.push(tab);
  writeFileSync(
    join(folder, 'index.html'),
    html.startsWith('<!') ? html : `<!doctype html><html lang="en"><meta charset="utf-8">${html}`,
  );
  await tab.page.addInitScript(() => {
    Object.defineProperty(window, 'game', {
      get: () => document.querySelector('coinop-game'),
      configurable: true,
    });
    window.heard = [];
    for (const name of ['start', 'score', 'game-over', 'state-change', 'game-change', 'error']) {
      addEventListener(`coinop-${name}`, ({ detail }) => heard.push({ name, ...detail }));
    }
  });
  await before?.(tab);
  await tab.page.goto(site.url + query, { waitUntil: 'commit' });
  await tab.page.locator('coinop-game').first().waitFor({ state: 'attached' });
  return tab;
}

const heard = (tab, wanted) =>
  tab.run((name) => window.heard.filter((event) => event.name === name), wanted);
const BOARD = `initial-board="[[2,2,0],[0,0,0],[0,0,0]]"`;

test('the script is all that is fetched until a game is near, and 2048 is playable within its limit', async () => {
  let weigh;
  const tab = await open(
    `${SCRIPT}<div style="height:4000px"></div><coinop-game game="2048" id="a" class="b" data-c></coinop-game>`,
    {
      before: async ({ page }) => void (weigh = weighScripts(page)),
    },
  );
  await tab.button('Play').waitFor();
  await tab.page.waitForTimeout(300);
  expect(Object.keys(await weigh())).toEqual(['/coinop/element.js']);

  await tab.run(() => game.scrollIntoView());
  await tab.root.locator('canvas').waitFor();
  await tab.page.waitForTimeout(300);
  const sizes = await weigh();
  console.log(`The element until 2048 is playable: ${totalOf(sizes)} bytes`);
  expect(totalOf(sizes) / 1000).toBeLessThanOrEqual(UNTIL_PLAYABLE_KB);
});

test('no chunk imports the script, and the licences of what is bundled come with it', () => {
  const read = (file) => readFileSync(join(folder, 'coinop', file), 'utf8');
  const files = readdirSync(join(folder, 'coinop')).filter((file) => file.endsWith('.js'));
  expect(files.filter((file) => read(file).includes('./element.js'))).toEqual([]);
  expect(read('LICENSES.md')).toMatch(/howler[^]*preact/);
});

test('every game plays under a strict CSP, and leaves the page’s own howler and AMD loader alone', async () => {
  const tab = await open(
    SCRIPT + GAME_IDS.map((id) => `<coinop-game game="${id}"></coinop-game>`).join(''),
    {
      query: '?csp',
      before: ({ page }) =>
        page.addInitScript(() => {
          window.Howler = 'the page’s';
          window.define = Object.assign(() => console.error('define was called'), { amd: {} });
        }),
    },
  );
  for (const [index, id] of GAME_IDS.entries()) {
    await tab.page.locator('coinop-game').nth(index).scrollIntoViewIfNeeded();
    await play(tab, id);
  }
  expect(await tab.run(() => [Howler, typeof Howl])).toEqual(['the page’s', 'undefined']);
});

test.each(['its own', 'another'])(
  'examples/html plays with the script on %s origin, and nothing shifts',
  async (whose) => {
    const prefix = whose === 'another' ? otherOrigin.url : '';
    const page = readFileSync('examples/html/index.html', 'utf8').replace(
      'src="coinop/',
      `src="${prefix}coinop/`,
    );
    const tab = await open(page, { width: 390, height: 700 });
    await tab.root.locator('canvas').waitFor();
    expect(await layoutShifts(tab)).toEqual([]);

    await play(tab, 'frogger');
    await tab.run(() => game.finish());
    expect(await tab.page.locator('output').textContent()).toMatch(/^\d+ in frogger$/);
    await tab.page.waitForTimeout(800);
    await tab.page.getByRole('link', { name: 'More games below' }).click();
    await tab.page.locator('[data-coinop="2048"]').getByRole('button', { name: 'Go' }).waitFor();
  },
);

test.each(samples('html'))('the manual’s $name shows a game', async ({ code }) => {
  const tab = await open((code.includes('element.js') ? '' : SCRIPT) + code);
  await tab.root.locator('canvas').waitFor();
});

test('attributes and properties that were set before the script came are taken, and stay live', async () => {
  let release;
  const tab = await open(
    `${SCRIPT}<coinop-game game="Frogger" difficulty="easy" lives="5" muted></coinop-game>`,
    {
      before: async ({ page }) => void (release = await holdRequests(page, /element\.js/)),
    },
  );
  await tab.run(
    () => void Object.assign(game, { difficulty: 'hard', labels: { play: 'Go' }, seed: '007' }),
  );
  release();
  await tab.button('Go').click();
  await tab.reaches('playing');
  expect(await heard(tab, 'start')).toMatchObject([
    { game: 'frogger', difficulty: 'hard', seed: '007' },
  ]);
  expect(await tab.run(() => [game.lives, game.muted, game.getStatus().lives])).toEqual([
    5,
    true,
    5,
  ]);

  await tab.run(() => game.setAttribute('paused', ''));
  await tab.reaches('paused');
  const lives = await tab.run(() => {
    game.removeAttribute('paused');
    game.lives = 9;
    game.start();
    return game.getStatus();
  });
  expect(lives).toMatchObject({ state: 'playing', lives: 9 });
  await tab.run(() => game.setAttribute('game', 'jogger'));
  await tab.page.locator('[data-coinop=jogger] canvas').waitFor();
  expect(await tab.page.locator('.coinop-root').count()).toBe(1);
});

test('a press, and commands, wait for the code; a failed fetch offers a retry', async () => {
  const tab = await open(`${SCRIPT}<coinop-game game="2048" muted ${BOARD}></coinop-game>`, {
    before: ({ page }) => page.route(/Game2048/, (route) => route.abort()),
  });
  await tab.button('Try again').waitFor();
  expect(await heard(tab, 'error')).toMatchObject([{ game: '2048', kind: 'render' }]);
  expect(tab.noise.splice(0).join()).toContain('react-coinop: 2048 could not be loaded.');
  await tab.page.unroute(/Game2048/);
  const release = await holdRequests(tab.page, /Game2048/);
  await tab.button('Try again').click();
  expect(await tab.run(() => (game.press('left'), game.getStatus()))).toBeNull();
  release();
  await tab.reaches('playing');
  expect(await heard(tab, 'state-change')).toMatchObject([{ reason: 'player' }]);
  expect(await heard(tab, 'score')).toMatchObject([{ score: 4 }]);
});

test('a bad value is named in an event, and in the console unless that is cancelled', async () => {
  const tab = await open(`${SCRIPT}<coinop-game game="pong" labels="{play: 'Go'}"></coinop-game>`);
  await tab.button('Jogger No score yet').waitFor();
  const named = [/game is "pong", but must be one of 2048, /, /labels is not valid JSON/];
  expect(tab.noise.splice(0)).toEqual(named.map((words) => expect.stringMatching(words)));
  await tab.run(() => {
    game.addEventListener('coinop-error', (event) => event.preventDefault());
    Object.assign(game, { game: 'frogger', lives: 'many' });
  });
  await expect
    .poll(async () => (await heard(tab, 'error')).at(-1).message)
    .toMatch(/^lives is "many"/);
});

test('a misspelt attribute is named, and those of HTML and of frameworks are left alone', async () => {
  const others = 'id="a" class="b" data-level="2" aria-label="c" x-data :game="id" name="game"';
  const tab = await open(
    `${SCRIPT}<coinop-game game="frogger" dificulty="hard" ${others}></coinop-game>`,
  );
  await tab.root.locator('canvas').waitFor();
  const message = 'dificulty is not an attribute, and is ignored. Did you mean difficulty?';
  await expect.poll(() => heard(tab, 'error')).toMatchObject([{ kind: 'props', message }]);
  expect(tab.noise.splice(0)).toEqual([expect.stringContaining(message)]);
});

test('the Arcade’s poster takes a `play` label, which the picker does not then report', async () => {
  const tab = await open(
    `${SCRIPT}<div style="height:4000px"></div><coinop-game labels='{"play":"Spielen"}'></coinop-game>`,
  );
  await tab.button('Spielen').scrollIntoViewIfNeeded();
  await tab.button('Jogger No score yet').waitFor();
  expect(tab.noise).toEqual([]);
});

test.each([
  ['frogger', '', 'paused'],
  ['2048', BOARD, 'playing'],
  ['arcade', 'games="frogger, jogger"', 'paused'],
])('%s keeps its run when it is moved, at once or later', async (id, more, state) => {
  const tab = await open(
    `${SCRIPT}<coinop-game game="${id}" muted seed="1" ${more}></coinop-game><aside lang="de"></aside>`,
  );
  if (id === 'arcade') {
    await tab.page.getByRole('button', { name: /^Frog Crossing/ }).click();
    await tab.pauseBetweenClicks();
  }
  await tab.button('Play').click();
  await tab.reaches('playing');
  await tab.page.keyboard.press(id === '2048' ? 'ArrowLeft' : 'ArrowUp');
  await expect.poll(() => heard(tab, 'score')).toHaveLength(1);
  const [{ score }] = await heard(tab, 'score');

  for (const awayMs of [null, 200]) {
    await tab.run(async (ms) => {
      const moved = game;
      if (ms) await new Promise((resolve) => setTimeout(resolve, ms, moved.remove()));
      document.querySelector('aside').append(moved);
    }, awayMs);
    await tab.root.locator('canvas').waitFor();
    expect(await tab.run(() => game.getStatus())).toMatchObject({ state, score });
    await tab.run(() => (game.resume(), game.focus()));
    await tab.reaches('playing');
  }
  await tab.page.keyboard.press('p');
  await tab.reaches('paused');
  await tab.run(() => game.finish());
  expect([await heard(tab, 'start'), await heard(tab, 'game-over')]).toMatchObject([
    [{}],
    [{ score }],
  ]);
  const stored = await tab.stored('frogger');
  expect(stored).toHaveLength(id === '2048' ? 0 : 1);
});

test('loading the script twice, by two addresses, is harmless', async () => {
  const twice =
    SCRIPT +
    SCRIPT.replace('.js', '.js?ver=2') +
    SCRIPT.replace('coinop/', `${otherOrigin.url}coinop/`);
  const tab = await open(`${twice}<coinop-game game="2048" muted></coinop-game>`);
  await tab.page.waitForLoadState('load');
  await tab.button('Play').click();
  await tab.reaches('playing');
  expect([await heard(tab, 'start'), await tab.page.locator('canvas').count()]).toMatchObject([
    [{}],
    1,
  ]);
});

test('it works as a classic script too, and declares no global', async () => {
  const names = 'Object.keys(window).join()';
  const tab = await open(
    `<script>const before = ${names}</script><coinop-game game="2048" muted></coinop-game>${SCRIPT.replace(' type="module"', '')}`,
  );
  await tab.root.locator('canvas').waitFor();
  expect(await tab.run(`${names}.replace(/,__\\w+/g, '')`)).toBe(
    await tab.run(`before.replace(/,__\\w+/g, '')`),
  );
});

test('a page that has wrapped `focus` in an accessor keeps it', async () => {
  const wrap = `let { focus: wrapped } = HTMLElement.prototype;
    Object.defineProperty(HTMLElement.prototype, 'focus', { get: () => wrapped, set: (next) => (wrapped = next) });`;
  const tab = await open(
    `<script>${wrap}</script>${SCRIPT}<input><coinop-game game="2048" muted></coinop-game>`,
  );
  await tab.root.locator('canvas').waitFor();
  for (const tag of ['input', 'coinop-game', 'input']) {
    const focused = `document.querySelector('${tag}').focus(), document.activeElement.localName`;
    expect(await tab.run(focused)).toBe(tag);
  }
});

test('it keeps to a max-height, whatever its display', async () => {
  for (const display of ['', 'display: block;']) {
    const tab = await open(
      `${SCRIPT}<coinop-game game="frogger" style="${display} max-height: 300px"></coinop-game>`,
    );
    await tab.root.locator('canvas').waitFor();
    expect((await tab.root.boundingBox()).height, display).toBe(300);
  }
});

test('a footer is the page’s own: its styles apply, and its keys are not the game’s', async () => {
  const tab = await open(
    `${SCRIPT}<style>input { color: rgb(1, 2, 3) }</style><coinop-game game="2048" muted ${BOARD}></coinop-game>`,
  );
  await tab.button('Play').click();
  await tab.reaches('playing');
  await tab.run(
    () => (game.innerHTML = '<form slot="result-footer"><input aria-label="Email"></form>'),
  );
  const field = tab.page.getByLabel('Email');
  expect(await field.isVisible()).toBe(false);
  await tab.run(() => game.finish());
  await tab.page.waitForTimeout(800);
  await field.click();
  await tab.page.keyboard.type('n p m wasd');
  expect(await field.evaluate((input) => [input.value, getComputedStyle(input).color])).toEqual([
    'n p m wasd',
    'rgb(1, 2, 3)',
  ]);
  expect(await tab.run(() => game.getStatus().state)).toBe('over');
});

test('its fields show what is stored, as they do on React', async () => {
  const tab = await open(`${SCRIPT}<coinop-game game="2048" volume="0" seed="1"></coinop-game>`);
  await tab.root.locator('canvas').waitFor();
  await tab.button('Settings').click();
  await tab.page.getByLabel('Music volume').fill('0.3');
  expect(await tab.run(() => JSON.parse(localStorage['coinop:settings']))).toMatchObject({
    musicVolume: 0.3,
  });

  await tab.run(() => {
    game.start();
    while (!game.getStatus().score)
      ['left', 'up', 'right', 'down'].forEach((way) => game.press(way));
    game.finish();
  });
  await tab.page.getByLabel('Your name').pressSequentially(' Wolfeschlegelstein');
  expect(await tab.page.getByLabel('Your name').inputValue()).toBe('Wolfeschlege');
});

test('every word follows the game after a translator has replaced the text nodes', async () => {
  const tab = await open(`${SCRIPT}<coinop-game game="2048" muted ${BOARD}></coinop-game>`);
  await tab.button('Play').click();
  await tab.reaches('playing');
  await tab.root.evaluate((root) => {
    for (const node of [...root.querySelectorAll('*')].flatMap((each) => [...each.childNodes])) {
      if (node instanceof Text)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
    game.labels = { score: 'Punkte' };
    game.press('left');
  });
  await expect.poll(() => tab.root.textContent()).toContain('Punkte4');
});

test('importing it on a server does nothing', () => {
  const script = "await import('react-coinop/element'); console.log('imported')";
  expect(sh(join(folder, 'package'), 'node', '--input-type=module', '-e', script)).toBe(
    'imported\n',
  );
});
