import pg from 'pg';
import { createLeaderboard } from '../src/server.js';
import { idOfTable } from '../src/server/leaderboard/tables.js';
import { byHeader, playerAt, SECRET, tally } from '../tests/support/contest.js';
import { printTable, spread } from './figures.js';

const TIMES = 25;
const TABLE = { game: 'tally', rulesVersion: 1, difficulty: 'normal', variant: '', seed: null };

/** Copies one true run for each of these players, with most scores low, and a tenth of them 0. */
async function fill(pool, from: number, to: number) {
  // One statement would count each row into its band in turn, which takes far too long.
  await pool.query('ALTER TABLE coinop_places DISABLE TRIGGER coinop_count');
  await pool.query(
    `WITH runs AS (
      INSERT INTO coinop_runs (id, table_id, player_id, score, facts, replay_digest, stored_at, expires_at)
      SELECT gen_random_uuid(), table_id, 'player-' || n, floor(50000 * (abs(hashint4(n)::bigint) / 2 ^ 31) ^ 4.7), facts,
        replay_digest, stored_at, expires_at
      FROM (SELECT * FROM coinop_runs WHERE player_id = 'first') run, generate_series($1::int, $2) n
      RETURNING *
    ) INSERT INTO coinop_places SELECT player_id, table_id, id, score, arrival, 'Bot' FROM runs`,
    [from, to],
  );
  await pool.query(`ALTER TABLE coinop_places ENABLE TRIGGER coinop_count; DELETE FROM coinop_bands;
    INSERT INTO coinop_bands SELECT table_id, coinop_band(score), count(*) FROM coinop_places GROUP BY 1, 2`);
  await pool.query('VACUUM ANALYZE');
}

async function timed(work: (index: number) => Promise<unknown>) {
  const times = [];
  for (let index = 0; index <= TIMES; index++) {
    const start = performance.now();
    await work(index);
    times.push(performance.now() - start);
  }
  return spread(times.slice(1), 1);
}

/** Each figure is a whole request to `fetch`, with PostgreSQL on the loopback address. */
export async function ranking() {
  const { connectionString } = JSON.parse(process.env.LEADERBOARD_BENCH!);
  const pool = new pg.Pool({ connectionString });
  const boards = [{ game: tally }];
  const { fetch } = createLeaderboard({ db: pool, secret: SECRET, boards, identify: byHeader });
  await playerAt(fetch, 'first').play(1);
  const tableId = await idOfTable(TABLE);

  async function rankAt(rank: number) {
    const { rows } = await pool.query(
      'SELECT player_id FROM coinop_places WHERE table_id = $1 ORDER BY score DESC, arrival OFFSET $2 LIMIT 1',
      [tableId, rank - 1],
    );
    return timed(async () => {
      const { own } = await playerAt(fetch, rows[0].player_id).standings();
      if (own.rank !== rank) throw new Error(`Rank ${rank} was given as ${own.rank}`);
    });
  }

  async function measure(Players: string, count: number) {
    return {
      Players,
      'Top ten, ms': await timed(() => playerAt(fetch, null).standings()),
      'With rank 100': await rankAt(100),
      'With the middle rank': await rankAt(count / 2),
      'With the last rank': await rankAt(count),
    };
  }

  const rows = [];
  let filled = 1;
  for (const count of [100_000, 1_000_000]) {
    await fill(pool, filled + 1, count);
    filled = count;
    rows.push(await measure(count.toLocaleString('en'), count));
    // This touches nearly every page, whose rows can then no longer be counted in the index alone.
    await pool.query(`UPDATE coinop_places SET score = score + 7 WHERE arrival % 50 = 0`);
    rows.push(await measure('The same, not vacuumed since 2% improved', count));
  }
  printTable('The leaderboard: reading one table', rows);
  const sizes = await pool.query(
    `SELECT round(pg_total_relation_size('coinop_runs') / $1::float8) AS "Bytes a run",
      round(pg_total_relation_size('coinop_places') / $1::float8) AS "Bytes a row of a table"`,
    [filled],
  );
  printTable('The leaderboard: storage, with indexes and without replays', sizes.rows);
  await pool.end();
}
