import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:http';
import { PGlite } from '@electric-sql/pglite';
import { createRequestListener } from '@remix-run/node-fetch-server';
import pg from 'pg';
import { randomId } from '../src/common/hex.js';
import { unseal } from '../src/engine/replay/unseal.js';
import { createLeaderboard, verifyReplay } from '../src/server.js';
import { playerOf } from '../src/server/leaderboard/players.js';
import { createSigner } from '../src/server/leaderboard/signing.js';
import { sealTicket } from '../src/server/leaderboard/tickets.js';
import { SECRET } from '../tests/support/contest.js';
import { printTable, spread } from './figures.js';

const ROUNDS = 5;
const RUNS = 150;

/** A new player's two requests. The run goes with a ticket that was signed as if two minutes ago. */
async function requestsFor({ text, verdict }) {
  const { game, rulesVersion, difficulty, variant, seed } = verdict;
  const table = { game, rulesVersion, difficulty, variant, seed: null };
  const player = randomId();
  const times = { issuedAt: Date.now() - 120_000, expiresAt: Date.now() + 240_000 };
  const ticket = await sealTicket(
    createSigner(SECRET),
    { id: randomId(), table, isDaily: false, seed, ...times },
    (await playerOf(null, player, undefined)).id,
  );
  return [
    { type: 'ticket', ...table, nonce: randomId() },
    { type: 'run', ticket, replay: text, name: 'Bot' },
  ].map((fields) => JSON.stringify({ version: 1, player, ...fields }));
}

async function bareRate(runs): Promise<number> {
  const start = performance.now();
  for (const { text } of runs) await verifyReplay(text);
  return (runs.length * 1000) / (performance.now() - start);
}

/** This one process verifies and serves, in turns, so that both feel the machine's moods alike. */
export async function serving() {
  const { minutes, connectionString, poster } = JSON.parse(process.env.LEADERBOARD_BENCH!);
  const cases = [];
  for (const [name, text] of minutes) cases.push({ name, text, verdict: await verifyReplay(text) });
  const boards = cases.map(({ text }) => ({ game: unseal(text).game, ...unseal(text).options }));
  const pool = new pg.Pool({ connectionString });
  const pglite = new PGlite();
  const players = fork(poster, { execArgv: [] });

  const sites = [];
  for (const db of [pool, pglite]) {
    const { fetch } = createLeaderboard({ db, secret: SECRET, boards, onRun: ({ id }) => id });
    sites.push(createServer(createRequestListener(fetch)).listen(0, '127.0.0.1'));
    await once(sites.at(-1), 'listening');
  }

  async function servedRate(site, runs): Promise<number> {
    const { port } = site.address() as AddressInfo;
    players.send({ port, players: await Promise.all(runs.map(requestsFor)) });
    const [ms] = await once(players, 'message');
    return (runs.length * 1000) / ms;
  }

  const rows = [];
  for (const mix of [cases, ...cases.map((only) => [only])]) {
    const runs = Array.from({ length: RUNS }, (_, index) => mix[index % mix.length]);
    const rounds = [];
    // The first round only warms the compiler up.
    for (let round = 0; round <= ROUNDS; round++) {
      const bare = await bareRate(runs);
      rounds.push([bare, await servedRate(sites[0], runs), await servedRate(sites[1], runs)]);
    }
    const column = (valueOf, digits) => spread(rounds.slice(1).map(valueOf), digits);
    rows.push({
      Runs: mix.length > 1 ? 'All five in turn' : mix[0].name,
      'verifyReplay, a second': column(([bare]) => bare, 0),
      'Entered, a second': column(([, served]) => served, 0),
      Share: column(([bare, served]) => served / bare, 2),
      'Share on PGlite': column(([bare, , served]) => served / bare, 2),
    });
  }
  printTable('The leaderboard: one-minute runs through one process', rows);
  players.kill();
  for (const site of sites) site.close().closeAllConnections();
  await Promise.all([pool.end(), pglite.close()]);
}
