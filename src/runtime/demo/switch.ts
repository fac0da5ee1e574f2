import { watchValue } from '../equality.js';
import type { Session } from '../session/session.js';
import type { Source } from '../source.js';
import type { Demo, OnStep } from './demo.js';

export type DemoState = 'none' | 'stopped' | 'loading' | 'playing';

/** Decides whether the demo plays, and loads its code when it is first wanted. */
export class DemoSwitch {
  state: DemoState = 'none';
  isStopped = false;
  readonly #session: Session;
  readonly #onStep: OnStep;
  readonly #hasNewRules = watchValue();
  #create: (() => Demo) | undefined;
  #demo: Demo | undefined;

  constructor(session: Session, onStep: OnStep) {
    this.#session = session;
    this.#onStep = onStep;
  }

  /** Returns the demo, if it should be on show. */
  settle(reducedMotion: boolean, isSeen: boolean): Source | undefined {
    const { config, state, attempt } = this.#session;
    const before = this.state;
    if (!config.demo || state !== 'ready' || reducedMotion) this.state = 'none';
    else if (this.isStopped) this.state = 'stopped';
    else this.state = this.#create ? 'playing' : 'loading';

    if (this.state === 'loading' && before !== 'loading') this.#load();
    // By value, because a new attempt under the same rules must not restart the demo.
    if (this.#hasNewRules([this.state, attempt.options, attempt.table.seed])) {
      this.#demo = this.state === 'playing' ? this.#create?.() : undefined;
    }
    if (this.#demo) this.#demo.speed = isSeen ? 1 : 0;
    return this.#demo;
  }

  #load(): void {
    const session = this.#session;
    Promise.all([import('./demo.js'), session.game.loadBot?.()]).then(
      ([{ Demo }, bot]) => {
        this.#create = () => new Demo(session.attempt, this.#onStep, bot?.createBot);
        session.transactions.run();
      },
      (cause: unknown) => session.reportProblem('render', 'The demo could not be loaded.', cause),
    );
  }
}
