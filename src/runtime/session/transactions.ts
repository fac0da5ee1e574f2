export interface Stages {
  /** Brings everything else into line with a change. It runs a game's code, so it may throw. */
  settle(): void;
  /** Something threw. With `isRepeat`, so did the recovery from that. */
  recover(cause: unknown, isRepeat: boolean): void;
  /** All is consistent, and the outside may be told. */
  finish(): void;
}

/** Finishes each change before anyone outside hears of it, and catches whatever a game throws. */
export class Transactions {
  readonly #stages: Stages;
  #isOpen = false;

  constructor(stages: Stages) {
    this.#stages = stages;
  }

  /** A change that is made during another becomes part of it. */
  readonly run = (change?: () => void): void => {
    if (this.#isOpen) return change?.();
    const { settle, recover, finish } = this.#stages;
    this.#isOpen = true;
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
      this.#isOpen = false;
    }
    finish();
  };

  readonly fail = (cause: unknown): void =>
    this.run(() => {
      throw cause;
    });

  /** For a game's code that changes nothing by itself, such as drawing: only a throw costs anything. */
  readonly guard = (work: () => void): void => {
    try {
      work();
    } catch (cause) {
      this.fail(cause);
    }
  };
}
