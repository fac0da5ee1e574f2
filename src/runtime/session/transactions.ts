export interface Stages {
  /** Brings everything else into line with a change. It runs a game's code, so it may throw. */
  settle(): void;
  /** Something threw. With `isRepeat`, so did the recovery from that. */
  recover(cause: unknown, isRepeat: boolean): void;
  /** All is consistent, and the outside may be told. */
  finish(): void;
}

/** With no `change` it only settles. A change that is made during another becomes part of it. */
export type Transact = (change?: () => void) => void;

/** Finishes each change before anyone outside hears of it, and catches whatever a game throws. */
export function createTransact({ settle, recover, finish }: Stages): Transact {
  let isOpen = false;
  return (change) => {
    if (isOpen) return change?.();
    isOpen = true;
    try {
      change?.();
      settle();
    } catch (cause) {
      try {
        recover(cause, false);
        settle();
      } catch (repeat) {
        recover(repeat, true);
        settle();
      }
    } finally {
      isOpen = false;
    }
    finish();
  };
}

/** For a game's code that changes nothing by itself, such as drawing: only a throw costs a transaction. */
export function guard(transact: Transact, work: () => void): void {
  try {
    work();
  } catch (cause) {
    fail(transact, cause);
  }
}

export function fail(transact: Transact, cause: unknown): void {
  transact(() => {
    throw cause;
  });
}
