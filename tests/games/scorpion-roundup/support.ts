import { game } from '../../../src/games/scorpion-roundup/game.js';
import { pointAt } from '../../../src/games/scorpion-roundup/net.js';
import type { Scorpion } from '../../../src/games/scorpion-roundup/types.js';
import { startRun } from '../../support/runs.js';

/** A run with only these scorpions, and no more to come. */
export function stage(scorpions: Partial<Scorpion>[], props = {}) {
  const run = startRun(game, props);
  run.state.stepsToArrival = run.state.stepsToSwarm = 1e6;
  run.state.scorpions = scorpions.map((given, id) => ({
    id,
    x: 240,
    y: 170,
    previousX: 240,
    heading: 1,
    isGolden: false,
    isResting: false,
    gaitSteps: 30,
    ...given,
  }));
  return run;
}

export function swingAt(run: ReturnType<typeof stage>, x: number, y: number) {
  // A tap is two actions, and each step earns one.
  const waited = run.allowance < 2 ? run.step() : [];
  run.send(pointAt({ x, y }));
  run.send({ type: 'swing' });
  return [...waited, ...run.step()];
}
