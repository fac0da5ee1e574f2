import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { sh } from '../tests/support/pack.js';

/**
 * Runs a part of the benchmark as a bundle, as users get the code. tsx would name every closure
 * as it is made, which slows the rules several times over.
 */
export function bundled(part: string) {
  return async () => {
    const outDir = mkdtempSync(join(tmpdir(), 'coinop-bench-'));
    await build({
      configFile: false,
      logLevel: 'error',
      build: { ssr: join(import.meta.dirname, `${part}.ts`), outDir, emptyOutDir: true },
    });
    writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
    const printed = sh(outDir, 'node', '-e', `import('./${part}.js').then((all) => all.${part}())`);
    console.log(printed.trimEnd());
    rmSync(outDir, { recursive: true });
  };
}
