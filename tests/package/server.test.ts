import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { devDependencies } from '../../package.json';
import { goldens } from '../support/goldenFiles.js';
import { sh } from '../support/pack.js';

/** Cloudflare's own build of the runtime that its Workers have. */
const WORKERD = '1.20261211.1';
const DIST = 'node_modules/react-coinop/dist';

/** Prints what the package makes of each golden replay, of one that is cut short, and of a request for a ticket. */
const CHECK = `
  const texts = ${JSON.stringify([...goldens.map(({ text }) => text), goldens[0].text.slice(0, -1)])};
  async function check() {
    const verdicts = await Promise.all(texts.map((text) => verifyReplay(text)));
    const { fetch } = createLeaderboard({
      db: { query() {} }, secret: 'x'.repeat(32), boards: [{ game: 'jogger' }], allowOrigins: ['https://a.test'],
    });
    const asked = { version: 1, type: 'ticket', game: 'jogger', difficulty: 'easy', nonce: '0'.repeat(32), player: '1'.repeat(32) };
    const reply = await fetch(new Request('https://b.test/', { method: 'POST', body: JSON.stringify(asked) }));
    console.log('verdicts ' + JSON.stringify([...verdicts, await reply.json()]));
  }`;
const EXPECTED = [
  ...goldens.map(({ verdict }) => verdict),
  expect.objectContaining({ reason: 'malformed' }),
  expect.objectContaining({ ticket: expect.any(String), expiresInMs: 86_400_000 }),
];
const verdictsIn = (printed: string) => JSON.parse(/verdicts (.*)/.exec(printed)[1]);

let app;
beforeAll(() => {
  app = mkdtempSync(join(inject('folder'), 'server-'));
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  // With no peers, so that an import of React would fail.
  const packages = [
    inject('tarball'),
    `workerd@${WORKERD}`,
    `typescript@${devDependencies.typescript}`,
    `@types/node@${devDependencies['@types/node']}`,
  ];
  sh(
    app,
    'npm',
    'install',
    '--prefer-offline',
    '--legacy-peer-deps',
    '--ignore-scripts',
    ...packages,
  );
});

/** Every file that the entry needs, by its path in `dist`. */
function modulesOfServer() {
  const files = new Set(['server.js']);
  for (const file of files) {
    const code = readFileSync(join(app, DIST, file), 'utf8');
    for (const [, path] of code.matchAll(/\b(?:from|import) ?\(?"([^"]+)"/g)) {
      expect(path, `in ${file}`).toMatch(/^\./);
      files.add(posix.join(file, '..', path));
    }
  }
  return [...files];
}

test('it imports nothing but the engine, the rules and what it has in common with a page', () => {
  const folders = modulesOfServer().map((file) => file.split(/[/.]/)[0]);
  expect(new Set(folders)).toEqual(new Set(['server', 'common', 'engine', 'games']));
});

test('it gives the golden results in Node, with no React installed', () => {
  writeFileSync(
    join(app, 'node.js'),
    `import { createLeaderboard, verifyReplay } from 'react-coinop/server'; ${CHECK} await check();`,
  );
  expect(verdictsIn(sh(app, 'node', 'node.js'))).toEqual(EXPECTED);
});

test('it gives them in workerd, with no Node compatibility', () => {
  writeFileSync(
    join(app, 'worker.js'),
    `import { createLeaderboard, verifyReplay } from './server.js'; ${CHECK} export default { test: check };`,
  );
  const modules = [
    '(name = "worker.js", esModule = embed "worker.js")',
    ...modulesOfServer().map((file) => `(name = "${file}", esModule = embed "${DIST}/${file}")`),
  ];
  writeFileSync(
    join(app, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "main", worker = (compatibilityDate = "2024-01-01", modules = [${modules.join()}])),
    ]);`,
  );
  expect(
    verdictsIn(sh(app, 'node', 'node_modules/workerd/bin/workerd', 'test', 'config.capnp')),
  ).toEqual(EXPECTED);
});

test('its types need neither the DOM’s nor React’s', () => {
  writeFileSync(
    join(app, 'types.ts'),
    `import { defineRules } from 'react-coinop/rules';
    import { createLeaderboard, verifyReplay, type Verdict, type VerifyOptions } from 'react-coinop/server';
    const rules = defineRules({
      id: 'tally', version: 1, actions: { add: {} },
      create: () => ({ total: 0 }),
      act: (state) => void state.total++,
      status: ({ total }) => ({ score: total, over: false, stats: { total } }),
    });
    const options: VerifyOptions<typeof rules> = { rules: [rules] };
    const verdict: Verdict<typeof rules> = await verifyReplay(null, options);
    const inferred = await verifyReplay('', { rules: [rules] });
    if (inferred.ok && inferred.game === 'tally') inferred.stats.total satisfies number;
    if (inferred.ok && inferred.game === '2048') inferred.stats.bestTile satisfies number;
    const ours: Verdict = await verifyReplay('');
    // @ts-expect-error Frogger has no tiles.
    if (ours.ok && ours.game === 'frogger') ours.stats.bestTile;
    // @ts-expect-error It is no game's id.
    if (ours.ok) ours.game === 'Frogger';
    export const told: number | string = verdict.ok ? verdict.score : verdict.reason;
    const { top } = createLeaderboard({
      db: { query: async () => ({ rows: [] }) },
      secret: process.env.SECRET,
      boards: [{ game: rules }, { game: 'frogger', lives: 5, daily: { attempts: 2 } }],
      identify: async ({ headers }) => (headers.has('user') ? { id: 1 } : null),
      onRun: ({ score }) => score > 5 && 'coupon',
    });
    (await top({ game: rules }))[0]?.playerId satisfies string | undefined;
    // @ts-expect-error A refusal has no score.
    verdict.score;`,
  );
  const flags =
    '--strict --noEmit --lib es2022 --module nodenext --target es2022 --types node'.split(' ');
  expect(sh(app, 'node', 'node_modules/typescript/bin/tsc', ...flags, 'types.ts')).toBe('');
});
