import { randomId } from '../../common/hex.js';
import type { Replies, Requests } from '../../common/messages.js';
import { SEED_LENGTH, spendAttempt } from './attempts.js';
import type { Context } from './context.js';
import { Denial, deny } from './denial.js';
import { signedIn } from './players.js';
import { boardsFor, openOneOf, tableOn } from './tables.js';
import { sealTicket, type Ticket } from './tickets.js';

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
    allowAssisted: board.allowAssisted,
  };
}
