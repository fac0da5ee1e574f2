import type { Save, SaveRecord } from '../storage/saves.js';

/** Where one table's unfinished run is kept. Other tabs read and write it too. */
export class SaveSlot {
  readonly #open: () => SaveRecord;
  readonly #scoreOf: (state: unknown) => number;
  /** The record's text when this tab last read or wrote it. */
  #lastText: string | null | undefined;
  #isWriting = false;

  constructor(open: () => SaveRecord, scoreOf: (state: unknown) => number) {
    this.#open = open;
    this.#scoreOf = scoreOf;
  }

  /** True if something else has changed the saved run. */
  get isStale(): boolean {
    return !this.#isWriting && this.#lastText !== this.#open().text();
  }

  read(): Save | null {
    this.#lastText = this.#open().text();
    return this.#open().read();
  }

  write(score: number, save: Save): void {
    const record = this.#open();
    // Two tabs can each have a run for the one slot. The run with more to lose keeps it.
    const held = record.read();
    if (held && held.id !== save.id && this.#scoreOf(held.state) > score) return;

    this.#isWriting = true;
    record.write(save);
    this.#isWriting = false;
    this.#lastText = record.text();
  }

  /** Another tab may have begun a new run in the slot, which is then not ours to remove. */
  discard(id: string): void {
    const record = this.#open();
    if (record.read()?.id === id) record.write(null);
  }
}
