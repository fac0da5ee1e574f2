// Reads runs and ranks.
import type { Query } from './database.js';
import type { LeaderboardEntry } from './options.js';

/** What is stored of a run as JSON, since nothing is looked up by it. */
export type Facts = Omit<
  LeaderboardEntry,
  'id' | 'playerId' | 'name' | 'rank' | 'score' | 'replay' | 'reward'
>;

export interface StoredRun {
  entry: LeaderboardEntry;
  tableId: string;
  replayDigest: string;
  hasReplay: boolean;
  /** `onRun` has yet to return for it. */
  isDue: boolean;
}

interface RunRow {
  id: string;
  table_id: string;
  player_id: string;
  name: string;
  rank?: number;
  score: number;
  facts: string;
  replay?: string | null;
  replay_digest: string;
  reward: string | null;
  has_replay: boolean;
  is_due: boolean;
}

const hex = (column: string): string => `replace(run.${column}::text, '-', '') AS ${column}`;

const COLUMNS = `${hex('id')}, ${hex('table_id')}, ${hex('replay_digest')},
  run.player_id, place.name, run.score, run.facts, run.reward,
  run.replay IS NOT NULL AS has_replay, run.due_at IS NOT NULL AS is_due`;

function toRun(row: RunRow, index: number): StoredRun {
  const { id, name, score, rank = index + 1, replay = null } = row;
  const facts: Facts = JSON.parse(row.facts);
  const reward = JSON.parse(row.reward ?? 'null');
  return {
    entry: { id, playerId: row.player_id, name, rank, score, ...facts, replay, reward },
    tableId: row.table_id,
    replayDigest: row.replay_digest,
    hasReplay: row.has_replay,
    isDue: row.is_due,
  };
}

/** Any run, with its player's rank. It has its replay only while `onRun` needs it. */
export async function runById(query: Query, id: string): Promise<StoredRun | undefined> {
  const found = await query<RunRow>(
    `SELECT ${COLUMNS}, 1 + coinop_ahead(table_id, place.score, place.arrival) AS rank,
      CASE WHEN run.due_at IS NOT NULL THEN run.replay END AS replay
    FROM coinop_runs run JOIN coinop_places place USING (player_id, table_id) WHERE run.id = $1`,
    id,
  );
  return found.map(toRun)[0];
}

/** The ids are joined rather than listed, since drivers differ in how they send a list. */
const TABLES = `unnest(string_to_array($1, ' ')::uuid[]) AS wanted (id)`;

export async function bestRuns(
  query: Query,
  tableIds: string[],
  limit: number,
  withReplays: boolean,
): Promise<StoredRun[]> {
  const found = await query<RunRow>(
    `SELECT ${COLUMNS} ${withReplays ? ', run.replay' : ''} FROM ${TABLES}, LATERAL (
      SELECT * FROM coinop_places WHERE table_id = wanted.id ORDER BY score DESC, arrival LIMIT $2
    ) place, LATERAL (SELECT * FROM coinop_runs WHERE id = place.run_id LIMIT 1) run
    ORDER BY place.score DESC, place.arrival LIMIT $2`,
    tableIds.join(' '),
    limit,
  );
  return found.map(toRun);
}

export async function bestRunOf(
  query: Query,
  tableIds: string[],
  playerId: string,
): Promise<StoredRun | undefined> {
  const found = await query<RunRow>(
    `SELECT ${COLUMNS},
      (SELECT 1 + sum(coinop_ahead(wanted.id, place.score, place.arrival)) FROM ${TABLES})::integer AS rank
    FROM (
      SELECT place.* FROM ${TABLES}
      JOIN coinop_places place ON player_id = $2 AND table_id = wanted.id
      ORDER BY score DESC, arrival LIMIT 1
    ) place JOIN coinop_runs run ON run.id = place.run_id`,
    tableIds.join(' '),
    playerId,
  );
  return found.map(toRun)[0];
}

/** Only that of a run which is a row of one of these tables. */
export async function replayOf(
  query: Query,
  tableIds: string[],
  id: string,
): Promise<string | null> {
  const [found] = await query<{ replay: string | null }>(
    `SELECT replay FROM ${TABLES}
    JOIN coinop_runs run ON run.id = $2 AND run.table_id = wanted.id
    JOIN coinop_places place USING (player_id, table_id) WHERE place.run_id = run.id`,
    tableIds.join(' '),
    id,
  );
  return found?.replay ?? null;
}
