import type { Run } from '../../engine/run.js';
import type { GameTypes } from '../../engine/types.js';

/** As much of an attempt as a deal needs. */
interface Dealt {
  beforeStart: string | undefined;
  about: { seed: string };
  run: Run;
}

/** Sets up the attempt that takes the place of another. `make` may be told which seed to use. */
export type CarryOver = <Attempt extends Dealt>(
  previous: Attempt,
  make: (newSeed?: () => string) => Attempt,
) => Attempt;

/**
 * An opening that the player has dealt on the title screen outlasts a change of difficulty or of
 * rule. `isDealt` tells one from the state, for as long as no step has passed.
 */
export function keepDeal<Types extends GameTypes>(
  isDealt: (state: Types['state']) => boolean,
): CarryOver {
  return ({ beforeStart: type, run, about }, make) => {
    if (!type || !isDealt(run.state)) return make();
    const next = make(() => about.seed);
    if (next.beforeStart) next.run.send({ type });
    next.run.step(false);
    return next;
  };
}
