import { isObject } from '../../engine/specs.js';
import { editRecord } from './edits.js';
import type { Ledger } from './ledger.js';
import { clearPages, openMoveLog } from './moveLog.js';
import { openRecord, type StorageLocation } from './records.js';
import type { Table } from './scores.js';
import { staleSeeds } from './trimming.js';

interface SeededSlot {
  name: string;
  seed: string;
}

function isSlot(listed: unknown): listed is SeededSlot {
  return isObject(listed) && typeof listed.name === 'string' && listed.name.startsWith('save:');
}

const anyRecord = (fields: Record<string, unknown>): object | null =>
  fields.version ? fields : null;

/**
 * Makes a slot the latest, and empties those of old seeds. One that was filled without being
 * listed is from a release that promised to keep it, and stays unlisted.
 */
export function markPlayed(
  owner: { storageLocation: StorageLocation; table: Table },
  ledger: Ledger,
  slotName: string,
  wasEmpty: boolean,
): void {
  const played = { name: slotName, seed: owner.table.seed ?? '' };
  editRecord(ledger, (runs) => {
    const listed = runs.seeded.filter(isSlot);
    const others = listed.filter(({ name }) => name !== played.name);
    if (!wasEmpty && others.length === listed.length) return runs;
    const seeded = [...others, played];
    const stale = staleSeeds(seeded);
    for (const { name, seed } of seeded) {
      if (!stale.includes(seed)) continue;
      editRecord(
        openRecord(owner.storageLocation, name, anyRecord, ledger.reportProblem),
        () => null,
      );
      clearPages(openMoveLog(owner, name, ledger.reportProblem));
    }
    return { ...runs, seeded: seeded.filter(({ seed }) => !stale.includes(seed)) };
  });
}
