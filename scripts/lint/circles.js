// The usual plugins for this pass over `import type`.
import { importRule, importsOf } from './imports.js';

const CACHE_MS = 5000;
const cache = new Map();

/** An editor's linter lives on while files change, so what was read soon goes stale. */
function cachedImportsOf(file) {
  if (!(Date.now() < cache.get(file)?.until)) {
    cache.set(file, { imports: importsOf(file), until: Date.now() + CACHE_MS });
  }
  return cache.get(file).imports;
}

/** The shortest chain of imports from `start` to `end`. */
function chainBetween(start, end) {
  const chains = new Map([[start, [start]]]);
  // A map's iterator also reaches whatever is added along the way.
  for (const [file, chain] of chains) {
    if (file === end) return chain;
    for (const next of cachedImportsOf(file)) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
}

export const noCircles = importRule((file, target) => {
  const chain = chainBetween(target, file);
  return chain && `An import circle: ${[file, ...chain].join(' → ')}.`;
});
