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
