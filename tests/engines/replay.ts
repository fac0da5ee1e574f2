import type { Game } from '../../src/runtime/game.js';
import { Run } from '../../src/engine/run.js';

export interface Recording {
  id: string;
  seed: string;
  options: { difficulty: 'easy' | 'normal' | 'hard' };
  /** The actions sent before each step. */
  script: unknown[][];
}

/** Runs a recording, and returns everything about how it ended. */
export function replay({ rules }: Game, { seed, options, script }: Recording): string {
  const run = new Run(rules, options, seed);
  for (const actions of script) {
    for (const action of actions) run.send(action);
    run.step();
  }
  return JSON.stringify([run.state, run.random.state]);
}
