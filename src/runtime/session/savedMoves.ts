import { MAX_STEPS } from '../../engine/replay/format.js';
import { record, type Recorder } from '../../engine/replay/record.js';
import type { SaveFormat } from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import { isEqual } from '../equality.js';
import { PAGE_MOVES, readMoves, writePage, type MoveLog } from '../storage/moveLog.js';

/** Records a run that may be played in several pages and tabs. */
export interface SavedMoves extends Recorder {
  /** The run has taken up a save, and so has moves that were made elsewhere. */
  fallBehind(): void;
  /** Stores what is new, or everything if the run has only now taken its slot. */
  write(isNewInSlot: boolean): void;
}

export function recordSavedMoves(
  run: Run,
  id: string,
  { logged, pack }: SaveFormat,
  log: MoveLog,
): SavedMoves {
  /** Read only when they are needed, since a save arrives from another tab before its moves do. */
  let known: string | undefined = '';
  let storedCount = 0;

  function moves(): string {
    if (known === undefined) storedCount = (known = readMoves(log, id)).length;
    return known;
  }

  run.onAct = (action) => {
    if (moves().length > MAX_STEPS) return;
    known += logged.findIndex((each) => isEqual(each, action)).toString(36);
  };

  return {
    fallBehind: () => (known = undefined),
    write(isNewInSlot) {
      const all = moves();
      let start = isNewInSlot ? 0 : storedCount - (storedCount % PAGE_MOVES);
      for (; start < all.length; start += PAGE_MOVES) {
        writePage(log, start, { id, moves: all.slice(start, start + PAGE_MOVES) });
      }
      storedCount = all.length;
    },
    textOf(ending) {
      const whole = new Run(run.rules, run.options, run.seed);
      const recorder = record(whole);
      for (const digit of moves()) {
        const action = logged[parseInt(digit, 36)];
        if (action) whole.send(action);
        whole.step(false);
      }
      // Moves can be lost, or made by a release that kept none. What is left would be another run.
      return isEqual(pack(whole.state), pack(run.state)) ? recorder.textOf(ending) : null;
    },
  };
}
