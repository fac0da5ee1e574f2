import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/**
 * Runs a part of the benchmark as a bundle, as users get the code. tsx would name every closure
 * as it is made, which slows the rules several times over.
 */
export function bundled(part: string) {
  return async () => {
    // From here, a part finds the packages that are not bundled with it.
    const outDir = mkdtempSync(join(import.meta.dirname, '../node_modules/.coinop-bench-'));
    await build({
      configFile: false,
      logLevel: 'error',
      build: { ssr: join(import.meta.dirname, `${part}.ts`), outDir, emptyOutDir: true },
    });
    writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
    const script = `import('./${part}.js').then((all) => all.${part}())`;
    const child = spawn('node', ['-e', script], { cwd: outDir, stdio: 'inherit' });
    const [status] = await once(child, 'exit');
    rmSync(outDir, { recursive: true });
    if (status !== 0) process.exitCode = 1;
  };
}
