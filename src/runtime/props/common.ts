import type { ReadProp } from '../../engine/reader.js';
import { custom, isObject, oneOf, stringOrNumber } from '../../engine/specs.js';
import type { ScoreStorage, StorageLocation } from '../storage/records.js';

/** `auto` follows the page's `color-scheme`, then the system's. */
export type Theme = 'auto' | 'light' | 'dark';

const STORAGE_METHODS = ['getItem', 'setItem', 'removeItem'];

function isStorage(value: unknown): value is ScoreStorage {
  return isObject(value) && STORAGE_METHODS.every((name) => typeof value[name] === 'function');
}

const storage = custom('null, or an object with getItem, setItem and removeItem', (value) =>
  isStorage(value) ? value : undefined,
);

export function readTheme(read: ReadProp): Theme {
  return read('theme', oneOf(['auto', 'light', 'dark']), 'auto' as const);
}

export function isDarkTheme(theme: Theme, page: { isDark: boolean } | null): boolean {
  return theme === 'auto' ? Boolean(page?.isDark) : theme === 'dark';
}

export function readStorageLocation(props: { storage?: unknown }, read: ReadProp): StorageLocation {
  return {
    namespace: read('storageKey', stringOrNumber, null) || 'coinop',
    storage: props.storage === null ? null : read('storage', storage, undefined),
  };
}
