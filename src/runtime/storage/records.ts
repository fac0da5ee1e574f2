import { isObject } from '../../engine/specs.js';
import type { ReportProblem } from '../problems.js';

/** Anything with these synchronous methods can hold scores, settings and saves. */
export type ScoreStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface StorageLocation {
  /** `undefined` is `localStorage`; `null` is the page's memory. */
  storage: ScoreStorage | null | undefined;
  namespace: string;
}

/** Reads the fields of a record. It returns what it can, and calls `damaged` if it drops any. */
export type Parse<Value> = (fields: Record<string, unknown>, damaged: () => void) => Value;

/** What this page knows of one key. */
interface Known {
  /** As last read or written. It stands in when a read fails, which must not look like no record. */
  stored: string | null;
  /** That text, with the edits that could not be written yet. */
  held?: string | null;
  /** Those edits, in order. They are made afresh on whatever is stored when a write succeeds. */
  edits: Map<unknown, (value: never) => unknown>;
}

/** One versioned JSON value under one key. */
export interface StoredRecord<Value> {
  storage: ScoreStorage | undefined;
  key: string;
  parse: Parse<Value>;
  reportProblem: ReportProblem;
  known: Known;
}

export const FORMAT_VERSION = 1;
export const MAX_RECORD_LENGTH = 1_000_000;

const inMemory = new Map<string, string>();
const MEMORY: ScoreStorage = {
  getItem: (key) => inMemory.get(key) ?? null,
  setItem: (key, text) => inMemory.set(key, text),
  removeItem: (key) => inMemory.delete(key),
};
const LOCAL = {};
const knownByStorage = new WeakMap<object, Map<string, Known>>();

export function openRecord<Value>(
  location: StorageLocation,
  name: string,
  parse: Parse<Value>,
  reportProblem: ReportProblem,
): StoredRecord<Value> {
  const storage = location.storage === null ? MEMORY : location.storage;
  const key = `${location.namespace}:${name}`;
  const knownByKey = knownByStorage.get(storage ?? LOCAL) ?? new Map<string, Known>();
  const known = knownByKey.get(key) ?? { stored: null, edits: new Map() };
  knownByStorage.set(storage ?? LOCAL, knownByKey.set(key, known));
  return { storage, key, parse, reportProblem, known };
}

/** Returns whether `work` succeeded. It never throws. */
export function withStorage(
  { storage, reportProblem }: StoredRecord<unknown>,
  work: (storage: ScoreStorage) => boolean,
): boolean {
  try {
    return work(storage ?? window.localStorage);
  } catch (cause) {
    const message = 'Storage is missing, blocked or full. Changes wait in memory.';
    reportProblem('storage', message, cause);
    return false;
  }
}

/** Reports an answer from the storage that is a promise, and keeps it from rejecting unheard. */
export function isPromised({ reportProblem }: StoredRecord<unknown>, answer: unknown): boolean {
  if (!isObject(answer) || !answer.then) return false;
  Promise.resolve(answer).catch(() => {});
  reportProblem('storage', 'storage must be synchronous, but it returned a promise.');
  return true;
}

/** Brings `known.stored` up to date. Returns false if it could not. */
export function fetchRecord(record: StoredRecord<unknown>): boolean {
  return withStorage(record, (storage) => {
    const text: unknown = storage.getItem(record.key) ?? null;
    if (isPromised(record, text)) return false;
    if (text !== null && typeof text !== 'string') throw new TypeError('getItem must return text');
    record.known.stored = text;
    return true;
  });
}

/** The record as text: a cheap way to see whether it has changed. */
export function textOf(record: StoredRecord<unknown>): string | null {
  if (record.known.held !== undefined) return record.known.held;
  fetchRecord(record);
  return record.known.stored;
}

interface Reading<Value> {
  value: Value;
  fault?: 'damaged' | 'newer';
}

function decode<Value>({ parse, known }: StoredRecord<Value>, text: string | null): Reading<Value> {
  const reading: Reading<Value> = { value: parse({}, () => {}) };
  const damaged = (): void => {
    reading.fault = 'damaged';
  };
  if (text === null) return reading;
  try {
    const isTooLong = text.length > MAX_RECORD_LENGTH && text !== known.held;
    const fields = isTooLong ? {} : JSON.parse(text);
    if (fields.version === FORMAT_VERSION) reading.value = parse(fields, damaged);
    else if (fields.version > FORMAT_VERSION) reading.fault = 'newer';
    else damaged();
  } catch {
    damaged();
  }
  return reading;
}

export function readRecord<Value>(
  record: StoredRecord<Value>,
  text = textOf(record),
): Reading<Value> {
  const reading = decode(record, text);
  if (reading.fault) {
    const fate =
      reading.fault === 'newer'
        ? 'is in a newer format. It is left alone. Changes wait in memory.'
        : 'is damaged. What is readable is used, and a copy is set aside before any write.';
    record.reportProblem('storage', `The stored record "${record.key}" ${fate}`);
  }
  return reading;
}
