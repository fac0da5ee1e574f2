import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { BUILT_IN_GAMES } from './games.js';
import { pack, sh } from './pack.js';

/** What a page downloads at once for `source`: minified, without React and without lazy chunks. */
export async function eagerCode(folder: string, source: string): Promise<string> {
  const input = join(folder, 'entry.tmp.js');
  writeFileSync(input, source);
  const { output } = await build({
    configFile: false,
    root: folder,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      // Chunks' names are hashed from paths relative to `cwd`, and would vary the size by a few bytes.
      rolldownOptions: { cwd: folder, input, external: [/^react(-dom)?(\/|$)/] },
    },
  });
  rmSync(input);
  const eager = new Set(output.filter((file) => file.isEntry || file.fileName.endsWith('.css')));
  for (const { imports = [] } of eager) {
    for (const file of output) if (imports.includes(file.fileName)) eager.add(file);
  }
  return [...eager].map((file) => file.code ?? file.source).join('');
}

export const gzippedSize = (code: string | Uint8Array): number =>
  gzipSync(code, { level: 9 }).length;

/** A page that uses some exports of an entry, and nothing else. */
export const pageUsing = (names: string, entry = 'react-coinop'): string =>
  `import { ${names} } from '${entry}'; console.log(${names});`;

/** Bundles each game, all of them, the Arcade's picker and each late game, from the packed tarball. */
export async function bundleOurs(): Promise<Record<string, string>> {
  const { folder, tarball } = pack();
  const installed = join(folder, 'node_modules/react-coinop');
  mkdirSync(installed, { recursive: true });
  sh(installed, 'tar', '-xzf', tarball, '--strip-components=1');
  sh('.', 'cp', '-R', 'node_modules/howler', join(folder, 'node_modules'));

  const names = BUILT_IN_GAMES.map(({ name }) => name);
  const pages = [
    ...[...names, 'Arcade'].map((name) => [name, pageUsing(name)]),
    ['AllGames', pageUsing(names.join())],
    ...names.map((name) => [`Late${name}`, pageUsing(name, 'react-coinop/lazy')]),
  ];
  const bundles = {};
  for (const [label, source] of pages) bundles[label] = await eagerCode(folder, source);
  bundles.Element = readFileSync(join(installed, 'dist/element/element.js'), 'utf8');
  rmSync(folder, { recursive: true });
  return bundles;
}
