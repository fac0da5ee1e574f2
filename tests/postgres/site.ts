// One process of a site, for tests to start and to kill.
import { createServer, type AddressInfo } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';
import pg from 'pg';
import { createLeaderboard } from '../../src/server.js';
import { byHeader, SECRET, tally } from '../support/contest.js';

const { DATABASE_URL, DIES_IN, MINUTES_AHEAD = 0 } = process.env;
const { now } = Date;
Date.now = () => now() + Number(MINUTES_AHEAD) * 60_000;

// As in the manual, with no listener for its errors.
const pool = new pg.Pool({ connectionString: DATABASE_URL });

function dieIn(text: string) {
  if (DIES_IN && text.includes(DIES_IN)) process.kill(process.pid, 'SIGKILL');
}
const query = pool.query.bind(pool);
pool.query = async (text, values) => {
  const result = await query(text, values);
  dieIn(text);
  return result;
};

const leaderboard = createLeaderboard({
  db: pool,
  secret: SECRET,
  boards: [{ game: tally }, { game: tally, daily: true }],
  identify: byHeader,
  async onRun({ id }) {
    const { rows } = await pool.query('INSERT INTO coupons (entry) VALUES ($1) RETURNING code', [
      id,
    ]);
    return rows[0].code;
  },
});

const server = createServer(createRequestListener(leaderboard.fetch));
server.listen(0, '127.0.0.1', () => console.log((server.address() as AddressInfo).port));
