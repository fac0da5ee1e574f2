// Each tab has its own cache of `localStorage`, which no lock covers. So a tab can write scores
// that lack what another has just added, and the other must then add it again.
import { isEqual } from '../equality.js';
import { editRecord } from './edits.js';
import { markOf, trimmed, type ScoreEdit } from './scoreEdits.js';
import { byId, type ScoreEntry } from './scores.js';

/** Entries that another tab cleared, or pushed off a table. */
const removedElsewhere = new Set<unknown>();
/** Edits to a record that the host has since removed whole. */
const abandoned = new WeakSet<ScoreEdit>();

function hearRemovals(text: string): void {
  try {
    for (const mark of JSON.parse(text).removed) removedElsewhere.add(mark);
  } catch {
    // That write removed nothing, or was not one of ours.
  }
}

/** Makes each change again where an entry is as the edit found it, and so not changed since. */
function redo(current: ScoreEntry[], edits: ScoreEdit[]): ScoreEntry[] {
  const entries = byId(current);
  const touched = new Set<string>();
  for (const edit of edits) {
    const [before, after] = [byId(edit.before), byId(edit.after)];
    for (const id of new Set([...before.keys(), ...after.keys()])) {
      const wanted = after.get(id);
      if (isEqual(before.get(id), wanted)) continue;
      touched.add(id);
      if (!isEqual(before.get(id), entries.get(id))) continue;
      if (wanted) entries.set(id, wanted);
      else entries.delete(id);
    }
  }
  // News of a removal can come after we have put the entry back.
  const isRemoved = (entry: ScoreEntry): boolean =>
    touched.has(entry.id) && removedElsewhere.has(markOf(entry));
  const restored = [...entries.values()].filter((entry) => !isRemoved(entry));
  return restored.filter(({ id }) => touched.has(id)).reduce(trimmed, restored);
}

export function redoEdits(edits: ScoreEdit[], { key, newValue }: StorageEvent): void {
  if (newValue) hearRemovals(newValue);
  for (const edit of edits) {
    if (newValue === null && (key === null || key === edit.page.key)) abandoned.add(edit);
  }
  const standing = edits.filter((edit) => !abandoned.has(edit));
  for (const page of new Map(standing.map(({ page }) => [page.known, page])).values()) {
    const own = standing.filter((edit) => edit.page.known === page.known);
    editRecord(page, ({ entries }) => ({ entries: redo(entries, own) }), redo);
  }
}
