import type { Board } from './boards.js';
import type { Context } from './context.js';
import { sqlTime } from './database.js';
import { deny } from './denial.js';
import { digestOf } from './signing.js';

/** By then the day is over in every time zone, and so are its tickets. */
const ATTEMPTS_KEPT_MS = 3 * 24 * 3_600_000;
export const SEED_LENGTH = 16;

interface Issue {
  id: string;
  seed: string;
  issuedAt: number;
}

/** What a daily's seed and its attempts go by. */
const dayOn = ({ rules, family }: Board, day: string): string[] => [rules.id, family, day];

/** A request that is repeated, because its reply was lost, gets the same ticket and spends nothing. */
export async function spendAttempt(
  { query, sign, now }: Context,
  board: Board,
  day: string,
  playerId: string,
  nonce: string,
): Promise<Issue> {
  const today = dayOn(board, day);
  const id = await sign('try', ...today, playerId, nonce);
  const [spent] = await query<{ issued_at: number }>(
    `INSERT INTO coinop_attempts AS old
    VALUES ($1, $2, jsonb_build_object($3::text, $4::float8), $5)
    ON CONFLICT (player_id, day_id) DO UPDATE SET tickets = excluded.tickets || old.tickets
    WHERE old.tickets -> $3::text IS NOT NULL
      OR (SELECT count(*) FROM jsonb_object_keys(old.tickets)) < $6::integer
    RETURNING (tickets ->> $3::text)::float8 AS issued_at`,
    ...[playerId, await digestOf(today), id, now, sqlTime(now + ATTEMPTS_KEPT_MS)],
    board.schedule?.allowed,
  );
  if (!spent) deny('no-attempts', `This player has no attempt left on ${day}.`);
  const seed = (await sign('seed', ...today)).slice(0, SEED_LENGTH);
  return { id, seed, issuedAt: spent.issued_at };
}

/** `null` unless the board is a daily, and the player is known. */
export async function attemptsLeft(
  { query, player, now }: Context,
  board: Board,
): Promise<number | null> {
  const { schedule } = board;
  if (!schedule || !player) return null;
  const [row] = await query<{ used: number }>(
    `SELECT count(*)::integer AS used FROM coinop_attempts, jsonb_object_keys(tickets)
    WHERE player_id = $1 AND day_id = $2`,
    player.id,
    await digestOf(dayOn(board, schedule.dayAt(now))),
  );
  return Math.max(schedule.allowed - (row?.used ?? 0), 0);
}
