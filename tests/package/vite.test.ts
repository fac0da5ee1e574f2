import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/ids.js';
import { serve } from '../browser/support/server.js';
import { BUILT_IN_GAMES } from '../support/games.js';
import { sh } from '../support/pack.js';
import { copyFromManual, installExample } from './apps.js';
import { newTab, play } from './play.js';

async function buildAndPlay(app, ids, path = '') {
  expect(sh(app, 'npm', 'run', 'build')).not.toMatch(/warn|\(!\)/i);
  const server = await serve(join(app, 'dist'));
  const tab = await newTab();
  await tab.page.goto(server.url + path);
  for (const id of ids) await play(tab, id);
  await tab.page.close();
  server.close();
  expect(tab.noise).toEqual([]);
}

const idsOf = (games) => games.map(({ id }) => id);

describe.each(['19.3.1', '18.3.1'])('on React %s', (version) => {
  let app;
  beforeAll(() => void (app = installExample('vite', { react: version, 'react-dom': version })));

  test('every game plays, on one page', () => {
    const names = BUILT_IN_GAMES.map(({ name }) => name);
    const page = `
      import { ${names.join()} } from 'react-coinop';
      export const App = () => <main style={{ maxWidth: 600 }}><${names.join(' /><')} /></main>;`;
    writeFileSync(join(app, 'src/App.jsx'), page);
    return buildAndPlay(app, idsOf(BUILT_IN_GAMES));
  });

  test('every component renders in plain Node, without a warning', () => {
    const script = `
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import * as library from 'react-coinop';
      for (const [name, Part] of Object.entries(library)) {
        if (/^[A-Z]/.test(name)) console.log(renderToString(createElement(Part, { game: 'frogger' })).slice(0, 4));
      }`;
    const components = [...GAME_IDS, 'Arcade', 'HighScores'];
    expect(sh(app, 'node', '--input-type=module', '-e', script)).toBe(
      '<div\n'.repeat(components.length),
    );
  });

  test("the manual's shadow DOM recipe plays, under a strict CSP", () => {
    copyFromManual(app, 'src/coinop-element.tsx');
    const main =
      "import './coinop-element.tsx'; document.body.append(document.createElement('coinop-2048'));";
    writeFileSync(join(app, 'src/main.jsx'), main);
    return buildAndPlay(app, ['2048'], '?csp');
  });

  test.each(BUILT_IN_GAMES)('importing $name bundles no other game', ({ id, name }) => {
    for (const from of ['react-coinop', `react-coinop/${id}`]) {
      writeFileSync(
        join(app, 'src/main.jsx'),
        `import { ${name} } from '${from}'; console.log(${name});`,
      );
      sh(app, 'npx', 'vite', 'build', '--minify', 'false');
      const assets = join(app, 'dist/assets');
      const code = readdirSync(assets)
        .map((file) => readFileSync(join(assets, file), 'utf8'))
        .join('');
      expect(new Set(code.match(/(?<=dist\/games\/)[\w-]+/g))).toEqual(new Set([id]));
    }
  });
});

test('the Vite example plays, from a git install that builds itself', () => {
  const app = installExample('vite', { 'react-coinop': `git+${pathToFileURL(resolve('.'))}` });
  const page = readFileSync(join(app, 'src/App.jsx'), 'utf8');
  const shown = BUILT_IN_GAMES.filter(({ name }) => page.includes(`<${name} />`));
  expect(shown).not.toEqual([]);
  return buildAndPlay(app, idsOf(shown));
});
