import type { ReportProblem } from '../problems.js';
import { isObject } from '../../engine/specs.js';

/** Anything with these synchronous methods can hold scores, settings and saves. */
export type ScoreStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface StorageLocation {
  /** `undefined` is `localStorage`; `null` is the page's memory. */
  storage: ScoreStorage | null | undefined;
  namespace: string;
}

/** Reads the fields of a record. It returns what it can, and calls `damaged` if it drops any. */
export type Parse<Value> = (fields: Record<string, unknown>, damaged: () => void) => Value;

const FORMAT_VERSION = 1;
const MAX_RECORD_LENGTH = 1_000_000;
const MAX_SET_ASIDE = 20;

/** Text that could not be written, and what the storage held at that time. */
interface Held {
  text: string | null;
  over?: string | null;
}

const LOCAL = {};
const MEMORY = {};
const heldByStorage = new WeakMap<object, Map<string, Held>>();
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of [...listeners]) listener();
}

/** Calls `listener` after any write from this page, or to `localStorage` from another tab. */
export function watchRecords(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', notify);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) removeEventListener('storage', notify);
  };
}

/** One versioned JSON value under one key. It never throws, and never destroys what it cannot read. */
export class StoredRecord<Value> {
  readonly #storage: StorageLocation['storage'];
  readonly #key: string;
  readonly #parse: Parse<Value>;
  readonly #reportProblem: ReportProblem;
  readonly #held: Map<string, Held>;

  constructor(
    location: StorageLocation,
    name: string,
    parse: Parse<Value>,
    reportProblem: ReportProblem,
  ) {
    this.#storage = location.storage;
    this.#key = `${location.namespace}:${name}`;
    this.#parse = parse;
    this.#reportProblem = reportProblem;
    const owner = location.storage === null ? MEMORY : (location.storage ?? LOCAL);
    this.#held = heldByStorage.get(owner) ?? new Map<string, Held>();
    heldByStorage.set(owner, this.#held);
  }

  /** The record as text: a cheap way to see whether it has changed. */
  text(): string | null {
    const held = this.#held.get(this.#key);
    return held ? held.text : (this.#stored() ?? null);
  }

  read(text = this.text()): Value {
    const { value, fault } = this.#decode(text);
    if (fault) {
      const fate =
        fault === 'newer'
          ? 'is in a newer format. It is left alone, and changes last only for this page.'
          : 'is damaged. What is readable is used, and a copy is set aside before any write.';
      this.#reportProblem('storage', `The stored record "${this.#key}" ${fate}`);
    }
    return value;
  }

  /** `null` removes the record. */
  write(fields: object | null): void {
    const text = fields && JSON.stringify({ version: FORMAT_VERSION, ...fields });
    const stored = this.#stored();
    const held = this.#held.get(this.#key);
    // What is held in memory does not include another tab's later writes, so must not replace them.
    const isCurrent = stored !== undefined && (!held || held.over === stored);
    if (isCurrent && this.#replace(stored, text)) this.#held.delete(this.#key);
    else this.#held.set(this.#key, { over: stored, ...held, text });
    notify();
  }

  /** `undefined` when there is no storage, or it cannot be read. */
  #stored(): string | null | undefined {
    return this.#useStorage((storage) => {
      const text: unknown = storage.getItem(this.#key) ?? null;
      if (text === null || typeof text === 'string') return text;
      throw new TypeError('getItem must return a string or null, synchronously');
    });
  }

  #replace(stored: string | null, text: string | null): boolean | undefined {
    const { fault } = this.#decode(stored);
    if (fault === 'newer') return false;
    return this.#useStorage((storage) => {
      if (text && text.length > MAX_RECORD_LENGTH) throw new RangeError('The record is over 1 MB');
      if (fault && stored !== null) this.#setAside(storage, stored);
      if (text) storage.setItem(this.#key, text);
      else storage.removeItem(this.#key);
      return true;
    });
  }

  #setAside(storage: ScoreStorage, text: string): void {
    for (let copy = 1; copy <= MAX_SET_ASIDE; copy++) {
      const key = `${this.#key}:unreadable-${copy}`;
      if ((storage.getItem(key) ?? text) === text) return storage.setItem(key, text);
    }
    throw new RangeError('Too many damaged records are set aside');
  }

  #useStorage<Result>(work: (storage: ScoreStorage) => Result): Result | undefined {
    if (this.#storage === null) return;
    try {
      return work(this.#storage ?? localStorage);
    } catch (cause) {
      const message = 'Storage is missing, blocked or full. Changes last only for this page.';
      this.#reportProblem('storage', message, cause);
    }
  }

  #decode(text: string | null): { value: Value; fault?: 'damaged' | 'newer' } {
    const empty = this.#parse({}, () => {});
    if (text === null) return { value: empty };
    try {
      const fields: unknown = text.length <= MAX_RECORD_LENGTH && JSON.parse(text);
      if (isObject(fields) && typeof fields.version === 'number') {
        if (fields.version > FORMAT_VERSION) return { value: empty, fault: 'newer' };
        if (fields.version === FORMAT_VERSION) {
          let fault: 'damaged' | undefined;
          const value = this.#parse(fields, () => {
            fault = 'damaged';
          });
          return { value, fault };
        }
      }
    } catch {
      // Not JSON: damaged, like any other wrong shape.
    }
    return { value: empty, fault: 'damaged' };
  }
}
