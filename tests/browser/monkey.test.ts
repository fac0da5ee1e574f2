import { expect, test } from 'vitest';
import { GAMES } from '../support/games.js';
import { openTab } from './support/fixtures.js';

const SEED = process.env.MONKEY_SEED ?? 'monkey';

test.each(GAMES)('$id outlasts 4,000 random acts', async ({ id, rule, realTime }) => {
  const tab = await openTab({ width: 320 });
  const report = await tab.run((given) => harness.monkey(given), {
    id,
    rule,
    seed: SEED,
    acts: 4000,
  });
  expect(report.faults).toEqual([]);
  expect(report.states).toEqual(['over', 'paused', 'playing', 'ready']);
  expect(report.scoresChecked).toBeGreaterThan(realTime ? 5 : 2);
  expect(report.runsVerified).toBeGreaterThan(20);
  expect(report.left).toEqual(report.before);
});
