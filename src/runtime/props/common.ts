import type { ReadProp } from '../../engine/reader.js';
import { MAX_SEED_LENGTH } from '../../engine/rules.js';
import { custom, flag, isObject, oneOf, stringOrNumber } from '../../engine/specs.js';
import type { ScoreStorage, StorageLocation } from '../storage/records.js';

/** `auto` follows the page's `color-scheme`, then the system's. */
export type Theme = 'auto' | 'light' | 'dark';

const STORAGE_METHODS = ['getItem', 'setItem', 'removeItem'];

function isStorage(value: unknown): value is ScoreStorage {
  return isObject(value) && STORAGE_METHODS.every((name) => typeof value[name] === 'function');
}

const seed = custom(`a number, or a string of up to ${MAX_SEED_LENGTH} characters`, (value) => {
  const text = stringOrNumber.parse(value);
  return text !== undefined && text.length <= MAX_SEED_LENGTH ? text : undefined;
});

const storage = custom('null, or an object with getItem, setItem and removeItem', (value) =>
  isStorage(value) ? value : undefined,
);

const daily = custom('true, false or { timeZone, attempts }', (value) =>
  isObject(value) ? value : flag.parse(value) && {},
);

export function readDaily(read: ReadProp): object | null {
  return read('daily', daily, null) || null;
}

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

export function readStorageLocation(props: { storage?: unknown }, read: ReadProp): StorageLocation {
  return {
    namespace: read('storageKey', stringOrNumber, null) || 'coinop',
    storage: props.storage === null ? null : read('storage', storage, undefined),
  };
}
