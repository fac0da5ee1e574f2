import { STEPS_PER_SECOND } from '../src/engine/rules.js';
import { game as wizard } from '../src/games/coding-wizard/game.js';
import { scatterBugs } from '../src/games/coding-wizard/spawning.js';
import { replay } from '../tests/engines/replay.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { loadGame } from '../tests/support/record.js';
import { printTable, spread } from './figures.js';
import { busyRun } from './scenes.js';

const SECONDS = 60;
const ROUNDS = 9;

function millisecondsTo(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The first round only warms the compiler up. */
const inRounds = (measure: () => number) => Array.from({ length: ROUNDS + 1 }, measure).slice(1);

/** Coding Wizard with `factor` times its usual bugs, and a wizard who can neither lose nor leave the level. */
function crowded(factor: number) {
  function create(options, random) {
    const world = wizard.rules.create(options, random);
    scatterBugs(world, world.bugs.length * (factor - 1), random);
    return Object.assign(world, { lives: 1e6, killsToLevel: 1e9 });
  }
  return { ...wizard, rules: { ...wizard.rules, create } };
}

export async function rules() {
  const rows = [];
  for (const { id, name } of BUILT_IN_GAMES.filter(({ realTime }) => realTime)) {
    const [game, { recording }] = [await loadGame(id), await busyRun(id, SECONDS)];
    const realMs = (recording.script.length * 1000) / STEPS_PER_SECOND;
    const speeds = inRounds(() => realMs / millisecondsTo(() => replay(game, recording)));
    rows.push({ Rules: name, Result: `${spread(speeds, 0)} × real time` });
  }
  const { recording } = await busyRun(wizard.rules.id, SECONDS);
  const costOf = (factor: number) => millisecondsTo(() => replay(crowded(factor), recording));
  const ratios = inRounds(() => costOf(10) / costOf(1));
  printTable('The rules alone, in Node', [
    ...rows,
    { Rules: 'CodingWizard, ten times the bugs', Result: `${spread(ratios, 1)} × the usual cost` },
  ]);
}
