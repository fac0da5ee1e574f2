import { Run } from '../src/engine/run.js';
import { rules as wizard } from '../src/games/coding-wizard/rules.js';
import { scatterBugs } from '../src/games/coding-wizard/spawning.js';
import { printTable, spread } from './figures.js';
import { busyRun } from './scenes.js';

const SECONDS = 60;
const ROUNDS = 9;

/** Coding Wizard with `factor` times its usual bugs, and a wizard who can neither lose nor leave the level. */
function crowded(factor: number) {
  function create(options, random) {
    const world = wizard.create(options, random);
    scatterBugs(world, world.bugs.length * (factor - 1), random);
    return Object.assign(world, { lives: 1e6, killsToLevel: 1e9 });
  }
  return { ...wizard, create };
}

export async function rules() {
  const { options, seed, script } = (await busyRun(wizard.id, SECONDS)).recording;
  function costOf(factor: number): number {
    const start = performance.now();
    const run = new Run(crowded(factor), options, seed);
    for (const actions of script) {
      for (const action of actions) run.send(action);
      run.step();
    }
    return performance.now() - start;
  }
  // The first round only warms the compiler up.
  const ratios = Array.from({ length: ROUNDS + 1 }, () => costOf(10) / costOf(1)).slice(1);
  printTable('The rules alone, in Node', [
    { Rules: 'CodingWizard, ten times the bugs', Result: `${spread(ratios, 1)} × the usual cost` },
  ]);
}
