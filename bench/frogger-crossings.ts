// Shows that Frogger's levels can be crossed: the bot plays levels 1 to 10 as one run, with the
// standard lives and clock, at each difficulty. Usage: tsx bench/frogger-crossings.ts [seeds]
import { times } from '../src/engine/math.js';
import { DIFFICULTIES, STEPS_PER_SECOND } from '../src/engine/rules.js';
import { crossLevels } from '../tests/games/frogger/crossing.js';

const LAST_LEVEL = 10;
const seeds = Number(process.argv[2] ?? 50);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('Give a whole number of seeds, from 1.');

for (const difficulty of DIFFICULTIES) {
  const runs = times(seeds, (seed) => crossLevels(difficulty, `${seed}`, 1, LAST_LEVEL));
  const crossed = runs.filter(({ isCrossed }) => isCrossed).length;
  const lost = runs.flatMap(({ deaths }) => deaths).length;
  const seconds = runs.reduce((sum, { steps }) => sum + steps, 0) / seeds / STEPS_PER_SECOND;
  console.log(
    `${difficulty}: ${crossed} of ${seeds} seeds crossed, ${lost} lives lost, ${seconds.toFixed(0)} s a run`,
  );
  runs.forEach(({ isCrossed, level, deaths }, seed) => {
    for (const death of deaths) console.log(`  seed ${seed}: ${death.cause}, level ${death.level}`);
    if (!isCrossed) console.log(`  seed ${seed}: FAILED at level ${level}`);
  });
  if (crossed < seeds) process.exitCode = 1;
}
