import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { minifySync, transformWithOxc } from 'vite';
import { hashOf } from '../../src/engine/random.js';

export const FINGERPRINTS_FILE = 'tests/fixtures/rules-fingerprints.json';

/** These check a declaration or a prop, and have no say in how a run goes. */
const NOT_RULES = /defineRules|specs/;

/** Sums up the code of a game's rules and of all that they import, without types, comments or layout. */
export async function fingerprintOf(id: string) {
  const files = new Set([`src/games/${id}/rules.ts`]);
  const codes = [];
  for (const file of files) {
    const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
    codes.push(minifySync('rules.js', code, { module: true, compress: false }).code);
    for (const [, path] of code.matchAll(/from "(\.[^"]+)\.js"/g)) {
      if (!NOT_RULES.test(path)) files.add(posix.join(file, '..', `${path}.ts`));
    }
  }
  return { files: files.size, hash: hashOf(codes.join('\n')) };
}
