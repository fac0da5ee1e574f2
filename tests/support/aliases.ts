import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const project = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { name, exports } = JSON.parse(readFileSync(project('package.json'), 'utf8'));

/** Points each entry of the package at its source, for code that imports it by name as users do. */
export const sourceAliases = Object.entries<{ default?: string }>(exports).flatMap(
  ([entry, { default: built }]) => {
    if (!built) return [];
    const source = built.replace('./dist/', 'src/');
    return {
      find: new RegExp(`^${name}${entry.slice(1)}$`),
      replacement: project(
        source.replace(/\.js$/, source.includes('components/') ? '.tsx' : '.ts'),
      ),
    };
  },
);
