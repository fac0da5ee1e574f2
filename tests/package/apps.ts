import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';
import { sh } from '../support/pack.js';

/** Copies an example out of the checkout and installs it, with the packed library by default. */
export function installExample(name: string, dependencies = {}): string {
  const app = mkdtempSync(join(inject('folder'), `${name}-`));
  const filter = (path: string) => !/node_modules|package-lock|\.next|\/dist|\/data/.test(path);
  cpSync(join('examples', name), app, { recursive: true, filter });
  const manifest = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  Object.assign(
    manifest.dependencies,
    { 'react-coinop': `file:${inject('tarball')}` },
    dependencies,
  );
  writeFileSync(join(app, 'package.json'), JSON.stringify(manifest));
  sh(app, 'npm', 'install', '--prefer-offline');
  return app;
}

/** The code blocks of the manual, in the languages given. */
export function samples(...languages: string[]) {
  const pages = readdirSync('docs', { recursive: true }).filter((file) => file.endsWith('.md'));
  return ['README.md', ...pages.map((file) => join('docs', file))].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)]
      .filter(([, language]) => languages.includes(language))
      .map(([, language, code], index) => ({
        code,
        name: `${page.replace(/\W/g, '-')}-${index}.${language}`,
        /** A sample that opens with a file's name in a comment is that whole file. */
        file: /^\/\/ (\S+\.\w+)\n/.exec(code)?.[1],
      })),
  );
}

/** Writes the manual's samples of these files into an app. */
export function copyFromManual(app: string, ...files: string[]) {
  for (const wanted of files) {
    const sample = samples('js', 'tsx').find(({ file }) => file === wanted);
    if (!sample) throw new Error(`The manual has no sample of ${wanted}`);
    mkdirSync(dirname(join(app, wanted)), { recursive: true });
    writeFileSync(join(app, wanted), sample.code);
  }
}
