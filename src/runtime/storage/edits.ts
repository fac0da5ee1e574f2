import { isEqual } from '../equality.js';
import {
  fetchRecord,
  FORMAT_VERSION,
  isPromised,
  MAX_RECORD_LENGTH,
  readRecord,
  withStorage,
  type ScoreStorage,
  type StoredRecord,
} from './records.js';
import { looseEnds, notifyWatchers } from './watch.js';

const MAX_SET_ASIDE = 20;

function setAside(storage: ScoreStorage, key: string, text: string): unknown {
  for (let copy = 1; copy <= MAX_SET_ASIDE; copy++) {
    const copyKey = `${key}:unreadable-${copy}`;
    if ((storage.getItem(copyKey) ?? text) === text) return storage.setItem(copyKey, text);
  }
  throw new RangeError('Too many damaged records are set aside');
}

function replace(record: StoredRecord<unknown>, text: string | null, isDamaged: boolean): boolean {
  const { key, known } = record;
  return withStorage(record, (storage) => {
    if (text && text.length > MAX_RECORD_LENGTH) throw new RangeError('The record is over 1 MB');
    if (isDamaged && isPromised(record, setAside(storage, key, known.stored ?? ''))) return false;
    const answer = text ? storage.setItem(key, text) : storage.removeItem(key);
    // A storage may keep a copy at once, and promise only to send it on.
    return !isPromised(record, answer) || (storage.getItem(key) ?? null) === text;
  });
}

function writeEdits(record: StoredRecord<object | null>): void {
  const { known } = record;
  const isCurrent = fetchRecord(record);
  const { value, fault } = readRecord(record, known.stored);
  let edited: unknown = value;
  for (const edit of known.edits.values()) edited = edit(edited as never);
  const isSame = isEqual(edited, value);
  const text = isSame
    ? known.stored
    : edited
      ? JSON.stringify({ version: FORMAT_VERSION, ...edited })
      : null;

  known.held = text;
  looseEnds.set(known, () => writeEdits(record));
  if (isCurrent && (isSame || (fault !== 'newer' && replace(record, text, Boolean(fault))))) {
    known.stored = text;
    known.held = undefined;
    known.edits.clear();
    looseEnds.delete(known);
  }
  notifyWatchers();
}

/**
 * Changes a record, or with `null` removes it. It never throws, and never destroys what it cannot
 * read: the edit waits, and may run again later. It replaces a waiting edit that has the same `name`.
 */
export function editRecord<Value extends object | null>(
  record: StoredRecord<Value>,
  edit: (value: Value) => Value,
  name: unknown = edit,
): void {
  record.known.edits.set(name, edit);
  writeEdits(record);
}
