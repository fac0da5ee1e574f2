// Each tab has its own cache of `localStorage`, which no lock covers. So a tab can write scores
// that lack what another has just added, and the other must then add it again.
import { isEqual } from '../equality.js';
import { editRecord } from './edits.js';
import type { StoredRecord } from './records.js';
import { byId, type ScoreEntry, type ScorePage } from './scores.js';
import { markOf, pageAfter, trimmed, without } from './trimming.js';

/** One change that this page made to its scores. */
export interface ScoreEdit {
  page: StoredRecord<ScorePage>;
  before: ScoreEntry[];
  after: ScoreEntry[];
  /** By `performance.now()`. */
  at: number;
}

/** When each entry was known to be cleared, or pushed off a table, by its mark. */
const removedAt = new Map<unknown, number>();
/** Edits to a record that the host has since removed whole. */
const abandoned = new WeakSet<ScoreEdit>();

function noteRemovals(marks: unknown[]): void {
  for (const mark of marks) removedAt.set(mark, performance.now());
}

/** Makes each change again where an entry is as the edit found it, and so not changed since. */
function redo({ entries: current }: ScorePage, edits: ScoreEdit[]): ScorePage {
  const entries = byId(current);
  const editedAt = new Map<string, number>();
  for (const edit of edits) {
    const [before, after] = [byId(edit.before), byId(edit.after)];
    for (const id of new Set([...before.keys(), ...after.keys()])) {
      const wanted = after.get(id);
      if (isEqual(before.get(id), wanted)) continue;
      editedAt.set(id, edit.at);
      if (!isEqual(before.get(id), entries.get(id))) continue;
      if (wanted) entries.set(id, wanted);
      else entries.delete(id);
    }
  }
  // News of a removal can come after we have put the entry back.
  const isRemoved = (entry: ScoreEntry): boolean =>
    (removedAt.get(markOf(entry)) ?? -Infinity) >= (editedAt.get(entry.id) ?? Infinity);
  const restored = [...entries.values()].filter((entry) => !isRemoved(entry));
  const kept = restored.filter(({ id }) => editedAt.has(id)).reduce(trimmed, restored);
  // What does not fit now must not come back when its table is cleared.
  noteRemovals(without(restored, kept).map(markOf));
  return pageAfter(current, kept);
}

export function redoEdits(edits: ScoreEdit[], { key, newValue }: StorageEvent): void {
  try {
    noteRemovals(JSON.parse(newValue ?? '').removed);
  } catch {
    // That write removed nothing, or was not one of ours.
  }
  for (const edit of edits) {
    if (newValue === null && (key === null || key === edit.page.key)) abandoned.add(edit);
  }
  const standing = edits.filter((edit) => !abandoned.has(edit));
  for (const page of new Map(standing.map(({ page }) => [page.known, page])).values()) {
    const own = standing.filter((edit) => edit.page.known === page.known);
    editRecord(page, (stored) => redo(stored, own), redo);
  }
}
