import type { TableQuery } from '../../common/messages.js';
import { readSeed } from '../../common/seedProps.js';
import { pairsOf } from '../../common/variants.js';
import { DIFFICULTIES } from '../../engine/rules.js';
import { oneOf, stringOrNumber } from '../../engine/specs.js';
import { gameRules } from './boards.js';
import type { Service } from './context.js';
import { Denial } from './denial.js';
import { bestRuns } from './entries.js';
import type { LeaderboardEntry, TopOptions } from './options.js';
import { DEFAULT_LIMIT, LIMIT } from './requests.js';
import { findTables } from './showTable.js';
import { mistakeIn, readStrictly, unknownMember } from './strictReader.js';
import { idOfTable } from './tables.js';

const fail = mistakeIn('top: ');

function readOptions(options: TopOptions): [asked: TableQuery, limit: number] {
  return readStrictly(options, fail, (read, complaints) => {
    complaints.push(...unknownMember(options, ['game', 'difficulty', 'variant', 'seed', 'limit']));
    // The id of a site's own game stands for the newest of its rules that has a board.
    const rules = gameRules.parse(options.game ?? '');
    const asked = {
      game: rules?.id ?? read('game', stringOrNumber, ''),
      rulesVersion: rules?.version ?? null,
      difficulty: read('difficulty', oneOf(DIFFICULTIES), null),
      variant: pairsOf(read('variant', stringOrNumber, '')).join('&'),
      seed: readSeed(read),
      daily: null,
    };
    return [asked, read('limit', LIMIT, DEFAULT_LIMIT)];
  });
}

/** A table can be read after its board has been taken out of `boards`. */
function idsWithoutBoard({ rulesVersion, difficulty, ...rest }: TableQuery): Promise<string[]> {
  const difficulties = difficulty ? [difficulty] : DIFFICULTIES;
  return Promise.all(
    rulesVersion
      ? difficulties.map((each) => idOfTable({ ...rest, rulesVersion, difficulty: each }))
      : [],
  );
}

export async function top(
  { boards, query }: Service,
  options: TopOptions,
): Promise<LeaderboardEntry[]> {
  const [asked, limit] = readOptions(options ?? {});
  const found = await findTables(boards, asked, Date.now()).catch((denial: Denial) => denial);
  const tableIds = found instanceof Denial ? await idsWithoutBoard(asked) : found.tableIds;
  const runs = await bestRuns(query, tableIds, limit, true);
  // An empty list would pass for a table that nobody has entered.
  if (found instanceof Denial && runs.length === 0) fail(found.message);
  return runs.map(({ entry }) => entry);
}
