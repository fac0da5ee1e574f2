import type { Options, Rules, SaveFormat, Status } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import type { GameTypes } from '../../engine/types.js';
import type { ReportProblem } from '../problems.js';
import type { StorageLocation } from '../storage/records.js';
import { openSave, type Save, type SaveRecord } from '../storage/saves.js';
import type { Table } from '../storage/scores.js';

/** As much of an attempt as a save is made from, and put back into. */
interface Owner {
  readonly id: string;
  readonly about: { seed: string };
  readonly run: Run;
  readonly options: Options;
  readonly table: Table;
  readonly storageLocation: StorageLocation;
  status: Status;
  durationMs: number;
}

/** Where one table's unfinished run is kept. Other tabs read and write it too. */
export interface SaveSlot {
  /** True if something else has changed the saved run. */
  isStale(): boolean;
  read(): Save | null;
  adopt(save: Save): void;
  /** Takes up any moves that another tab has made in this same run. Returns whether there were some. */
  catchUp(): boolean;
  write(): void;
  discard(): void;
}

export type OpenSlot = (owner: Owner, reportProblem: ReportProblem) => SaveSlot;

/** For a game whose run is kept for later rather than ended when the player leaves. */
export function savedAs<Types extends GameTypes>(
  rules: Rules<Types>,
  format: SaveFormat<Types>,
): OpenSlot {
  return (owner, reportProblem) => {
    const unpack = (packed: unknown): unknown => format.unpack(packed, owner.options);
    const record = (): SaveRecord =>
      openSave(owner.storageLocation, rules.id, owner.table, unpack, reportProblem);
    /** The record's text when this tab last read or wrote it. */
    let lastText: string | null | undefined;
    let isWriting = false;

    const slot: SaveSlot = {
      isStale: () => !isWriting && lastText !== record().text(),
      read() {
        lastText = record().text();
        return record().read();
      },
      adopt(save) {
        const { run } = owner;
        // In place, because the run's controller holds the state.
        Object.assign(run.state as object, save.state);
        run.random.state = save.random;
        owner.durationMs = save.durationMs;
        owner.status = run.status;
      },
      catchUp() {
        const save = slot.isStale() ? slot.read() : null;
        if (save?.id !== owner.id) return false;
        slot.adopt(save);
        return true;
      },
      write() {
        const { id, run, status } = owner;
        // Two tabs can each have a run for the one slot. The run with more to lose keeps it.
        const held = record().read();
        if (held && held.id !== id && rules.status(held.state).score > status.score) return;
        isWriting = true;
        record().write({
          id,
          seed: owner.about.seed,
          random: run.random.state,
          durationMs: Math.round(owner.durationMs),
          state: format.pack(run.state),
        });
        isWriting = false;
        lastText = record().text();
      },
      discard() {
        // Another tab may have begun a new run in the slot, which is then not ours to remove.
        if (record().read()?.id === owner.id) record().write(null);
      },
    };
    return slot;
  };
}
