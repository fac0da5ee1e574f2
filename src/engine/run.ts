import { Random } from './random.js';
import type { Options, Rules, RuleTypes, Summary } from './rules.js';

/** One play of a game. Players, bots and tests all drive it with `send` and `step`. */
export class Run<Types extends RuleTypes = RuleTypes> {
  state: Types['state'];
  readonly random: Random;
  readonly #rules: Rules<Types>;
  readonly #queue: Types['action'][] = [];

  constructor(rules: Rules<Types>, options: Options<Types>, seed: string) {
    this.#rules = rules;
    this.random = new Random(seed);
    this.state = rules.create(options, this.random);
  }

  get summary(): Summary<Types['stats']> {
    return this.#rules.summarize(this.state);
  }

  /** Queues an action for the next step, so that a tap shorter than a frame still counts. */
  send(action: Types['action']): void {
    this.#queue.push(action);
  }

  /** Applies the queued actions, then lets 1/60 s pass unless `tick` is false. */
  step(tick = true): Types['event'][] {
    const events: Types['event'][] = [];
    const context = { random: this.random, emit: (event: Types['event']) => events.push(event) };
    for (const action of this.#queue.splice(0)) {
      if (!this.summary.over) this.#rules.act(this.state, action, context);
    }
    if (tick && !this.summary.over) this.#rules.tick?.(this.state, context);
    return events;
  }
}
