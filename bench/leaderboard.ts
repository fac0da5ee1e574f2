import { join } from 'node:path';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { startPostgres } from '../tests/support/postgres.js';
import { bundled } from './bundled.js';
import { busyMinute } from './replays.js';

export async function leaderboard() {
  const minutes = [];
  for (const { id, name, realTime } of BUILT_IN_GAMES) {
    minutes.push([name, await busyMinute(id, realTime)]);
  }
  const postgres = await startPostgres();
  process.env.LEADERBOARD_BENCH = JSON.stringify({
    minutes,
    connectionString: postgres.url,
    poster: join(import.meta.dirname, 'poster.js'),
  });
  try {
    await bundled('serving')();
    await bundled('ranking')();
  } finally {
    await postgres.close();
  }
}
