import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { serve } from './server.js';

/**
 * Builds and serves the test page. With `onlyGame`, no other game is compiled, which is quicker.
 * React's development build is the default, so that its warnings and StrictMode are in force.
 */
export async function startSite({ onlyGame = process.env.GAME, react = 'development' } = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'coinop-site-'));
  const own = onlyGame?.replaceAll('-', '');
  const leaveOutOtherGames = {
    name: 'leave-out-other-games',
    enforce: 'pre' as const,
    load(file: string) {
      const isOther =
        own &&
        /components\/(\w+|Arcade\/Arcade)\.tsx$/.test(file) &&
        !file.toLowerCase().includes(own);
      return isOther && /games\/|catalog/.test(readFileSync(file, 'utf8')) ? '' : null;
    },
  };
  await build({
    configFile: false,
    root: fileURLToPath(new URL('../page', import.meta.url)),
    plugins: [leaveOutOtherGames],
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': JSON.stringify(react) },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    build: {
      outDir,
      emptyOutDir: true,
      minify: false,
      cssMinify: true,
      modulePreload: false,
    },
  });
  const server = await serve(outDir);
  return {
    url: server.url,
    folder: outDir,
    close() {
      server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
