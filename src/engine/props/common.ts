import type { Game } from '../game.js';
import type { Place, ScoreStorage } from '../storage/records.js';
import { isObject, oneOf, words, type ReadProp, type Spec } from './specs.js';

/** `auto` follows the page's `color-scheme`, then the system's. */
export type Theme = 'auto' | 'light' | 'dark';

/** A seed is stored with each of its scores, so it is bounded. */
const MAX_SEED_LENGTH = 200;

const seed: Spec<string> = {
  allowed: `a number, or a string of up to ${MAX_SEED_LENGTH} characters`,
  parse(value) {
    const text = words.parse(value);
    return text !== undefined && text.length <= MAX_SEED_LENGTH ? text : undefined;
  },
};

const storage: Spec<ScoreStorage> = {
  allowed: 'null, or an object with getItem, setItem and removeItem',
  parse: (value) =>
    isObject(value) &&
    ['getItem', 'setItem', 'removeItem'].every((method) => typeof value[method] === 'function')
      ? (value as unknown as ScoreStorage)
      : undefined,
};

export function readTheme(read: ReadProp): Theme {
  return read('theme', oneOf(['auto', 'light', 'dark']), 'auto' as const);
}

export function isDarkTheme(theme: Theme, page: { isDark: boolean } | null): boolean {
  return theme === 'auto' ? Boolean(page?.isDark) : theme === 'dark';
}

/** An empty string is what a CMS gives for a field left blank. */
export function readSeed(read: ReadProp): string | null {
  return read('seed', seed, null) || null;
}

export function readPlace(props: { storage?: unknown }, read: ReadProp): Place {
  return {
    namespace: read('storageKey', words, null) || 'coinop',
    storage: props.storage === null ? null : read('storage', storage, undefined),
  };
}

/** Reads a game's rule props, and names the variant after those that differ from their defaults. */
export function readRules(
  game: Pick<Game, 'readOptions'>,
  read: ReadProp,
): { options: object; variant: string } {
  const changes: Record<string, string> = {};
  const options = game.readOptions((name, spec, fallback) => {
    const value = read(name, spec, fallback);
    if ((value as unknown) !== fallback) changes[name] = `${name}=${value}`;
    return value;
  });
  const names = Object.keys(changes).sort();
  return { options, variant: names.map((name) => changes[name]).join('&') };
}
