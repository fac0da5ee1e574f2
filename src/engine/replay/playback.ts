import { ownEnding } from '../ending.js';
import { Run } from '../run.js';
import { actionReader, openingCursor, type Cursor, type ReadAction } from './actions.js';
import { refuse } from './refusal.js';
import type { Replay } from './terms.js';

/** All that changes as a replay is played. */
export interface Moment {
  position: number;
  state: unknown;
  random: number;
  steps: number;
  allowance: number;
  cursor: Cursor;
  next: ReturnType<ReadAction>;
}

/**
 * Feeds a replay to a `Run`, as a player would. Whatever that run would have delayed or ignored
 * cannot be in an honest replay, and is refused.
 */
export class Playback {
  readonly run: Run;
  /** How many times it has advanced. */
  position = 0;
  /** The position at its end. The last step can have actions, though no time passes in it. */
  readonly length: number;
  readonly #replay: Replay;
  readonly #read: ReadAction;
  readonly #cursor: Cursor;
  #next: Moment['next'];
  #untaken = 0;

  /** It takes `from` over, and will change it. */
  constructor(replay: Replay, from?: Moment) {
    const { rules, options, seed, bytes, lastStep } = replay;
    const resumed = from && { ...rules, create: () => from.state };
    const run = (this.run = new Run(resumed ?? rules, options, seed));
    run.onAct = () => this.#untaken--;
    this.length = lastStep + 1;
    this.#replay = replay;
    this.#read = actionReader(bytes, rules.actions, run.hasClock);
    this.#cursor = from?.cursor ?? openingCursor();
    this.#next = from ? from.next : this.#read(this.#cursor);
    if (!from) return;
    this.position = from.position;
    Object.assign(run, { steps: from.steps, allowance: from.allowance });
    run.random.state = from.random;
  }

  get isFinished(): boolean {
    return this.position === this.length;
  }

  /** It shares its objects with the run, so it must be cloned to be kept. */
  get moment(): Moment {
    const { state, random, steps, allowance } = this.run;
    const reading = { position: this.position, cursor: this.#cursor, next: this.#next };
    return { ...reading, state, random: random.state, steps, allowance };
  }

  /** Plays one step, and returns its events. It throws a `Refusal`, or whatever the rules throw. */
  advance(): { type: string }[] {
    const { run } = this;
    const step = this.position++;
    while (this.#next && this.#cursor.step === step) {
      if (++this.#untaken > run.allowance) {
        refuse('illegal', `Step ${step} has more actions than a player can send.`);
      }
      run.send(this.#next);
      this.#next = this.#read(this.#cursor);
    }
    const events = run.step(!this.isFinished);
    const hasLeftovers = this.isFinished ? this.#next : run.steps === step;
    if (this.#untaken > 0 || hasLeftovers) {
      refuse('illegal', `The run ends at step ${step}, but this replay goes on.`);
    }
    if (this.isFinished) this.#checkEnding();
    return events;
  }

  #checkEnding(): void {
    const { endedBy } = this.#replay;
    const own = ownEnding(this.run.status, this.run.isTimeUp);
    const isTrue = own ? endedBy === own : endedBy === 'player' || endedBy === 'host';
    if (!isTrue)
      refuse('illegal', `This replay says that it was ended by ${endedBy}, but was not.`);
  }
}
