import { checkAction } from './actions.js';
import { Random } from './random.js';
import type { Options, Rules, Status } from './rules.js';
import type { GameTypes } from './types.js';

/** One play of a game. Players, bots and tests all drive it with `send` and `step`. */
export class Run<Types extends GameTypes = GameTypes> {
  state: Types['state'];
  readonly random: Random;
  readonly #rules: Rules<Types>;
  readonly #queue: Types['action'][] = [];

  constructor(rules: Rules<Types>, options: Options<Types>, seed: string) {
    this.#rules = rules;
    this.random = new Random(seed);
    this.state = rules.create(options, this.random);
  }

  get status(): Status<Types['stats']> {
    const status = this.#rules.status(this.state);
    const { level = 1, lives = null } = status;
    return { ...status, level, lives, stats: { ...status.stats } };
  }

  /**
   * Queues an action for the next step, so that a tap shorter than a frame still counts. It
   * throws, and changes nothing, if the action is not as the rules declare it.
   */
  send(action: Types['action']): void {
    this.#queue.push(checkAction(this.#rules.actions, action));
  }

  /** Applies the queued actions, then lets 1/60 s pass unless `tick` is false. */
  step(tick = true): Types['event'][] {
    const rules = this.#rules;
    const before = this.status;
    const events: Types['event'][] = [];
    const context = { random: this.random, emit: (event: Types['event']) => events.push(event) };
    let isOver = before.over;
    for (const action of this.#queue.splice(0)) {
      if (isOver) break;
      rules.act(this.state, action, context);
      isOver = rules.status(this.state).over;
    }
    if (tick && !isOver) rules.tick?.(this.state, context);
    return rules.completeEvents?.(events, before, this.status) ?? events;
  }
}
