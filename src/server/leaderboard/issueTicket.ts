import { randomId } from '../../common/hex.js';
import type { Replies, Requests } from '../../common/messages.js';
import type { Board } from './boards.js';
import type { Context } from './context.js';
import { sqlTime } from './database.js';
import { Denial, deny } from './denial.js';
import { signedIn } from './players.js';
import { digestOf } from './signing.js';
import { boardsFor, openOneOf, tableOn } from './tables.js';
import { sealTicket, type Ticket } from './tickets.js';

/** By then the day is over in every time zone, and so are its tickets. */
const ATTEMPTS_KEPT_MS = 3 * 24 * 3_600_000;
const SEED_LENGTH = 16;

interface Issue {
  id: string;
  seed: string;
  issuedAt: number;
}

/** A request that is repeated, because its reply was lost, gets the same ticket and spends nothing. */
async function spendAttempt(
  { query, sign, now }: Context,
  { rules, family, schedule }: Board,
  day: string,
  playerId: string,
  nonce: string,
): Promise<Issue> {
  const today = [rules.id, family, day];
  const id = await sign('try', ...today, playerId, nonce);
  const [spent] = await query<{ issued_at: number }>(
    `INSERT INTO coinop_attempts AS old
    VALUES ($1, $2, jsonb_build_object($3::text, $4::float8), $5)
    ON CONFLICT (player_id, day_id) DO UPDATE SET tickets = excluded.tickets || old.tickets
    WHERE old.tickets -> $3::text IS NOT NULL
      OR (SELECT count(*) FROM jsonb_object_keys(old.tickets)) < $6::integer
    RETURNING (tickets ->> $3::text)::float8 AS issued_at`,
    ...[playerId, await digestOf(today), id, now, sqlTime(now + ATTEMPTS_KEPT_MS)],
    schedule?.allowed,
  );
  if (!spent) deny('no-attempts', `This player has no attempt left on ${day}.`);
  const seed = (await sign('seed', ...today)).slice(0, SEED_LENGTH);
  return { id, seed, issuedAt: spent.issued_at };
}

export async function issueTicket(
  context: Context,
  request: Requests['ticket'],
): Promise<Replies['ticket']> {
  const { boards, sign, now } = context;
  const board = openOneOf(boardsFor(boards, request), now);
  if (board instanceof Denial) throw board;
  const player = signedIn(context.player);
  // The day is the server's, whatever the page says.
  const table = tableOn(board, null, now);
  const day = board.schedule && table.seed;
  const issue = day
    ? await spendAttempt(context, board, day, player.id, request.nonce)
    : { id: randomId(), seed: board.seed ?? randomId().slice(0, SEED_LENGTH), issuedAt: now };

  const expiresAt = Math.min(issue.issuedAt + board.lifetimeMs, board.closesAt);
  if (expiresAt <= now) deny('expired', 'The ticket for this attempt has expired.');
  const ticket: Ticket = { ...issue, table, isDaily: Boolean(day), expiresAt };
  return {
    ticket: await sealTicket(sign, ticket, player.id),
    seed: issue.seed,
    day,
    expiresInMs: expiresAt - now,
    isNamed: Boolean(player.name),
  };
}
