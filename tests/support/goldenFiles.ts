import { readdirSync, readFileSync } from 'node:fs';
import { hashOf } from '../../src/engine/random.js';

export const GOLDEN_FOLDER = 'tests/fixtures/replays';

/** One file for each version of each game's rules. */
export const goldenFiles = readdirSync(GOLDEN_FOLDER).map((file) => ({
  file,
  ...JSON.parse(readFileSync(`${GOLDEN_FOLDER}/${file}`, 'utf8')),
}));

export const goldens = goldenFiles.flatMap(({ game, replays }) =>
  replays.map((replay) => ({ game, ...replay })),
);

/** Sums up a game's tuning tables, of which no few runs can reach every corner. */
export async function tuningOf(id: string) {
  const tables = Object.entries(await import(`../../src/games/${id}/tuning.ts`));
  return hashOf(JSON.stringify(tables.sort(([one], [other]) => (one < other ? -1 : 1))));
}
