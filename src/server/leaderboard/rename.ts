import type { Replies, Requests } from '../../common/messages.js';
import type { Context } from './context.js';
import { deny } from './denial.js';
import { nameFor, signedIn } from './players.js';

/** A player has one name in a table, so any of their runs there will do. */
export async function rename(
  context: Context,
  { entryId, name: typed }: Requests['rename'],
): Promise<Replies['rename']> {
  const player = signedIn(context.player);
  const name = await nameFor(player, typed, context.cleanName);
  const [run] = await context.query<{ is_own: boolean }>(
    `WITH run AS (SELECT player_id, table_id FROM coinop_runs WHERE id = $1), renamed AS (
      UPDATE coinop_places place SET name = $3 FROM run
      WHERE place.player_id = $2 AND run.player_id = $2 AND place.table_id = run.table_id
    ) SELECT player_id = $2 AS is_own FROM run`,
    entryId,
    player.id,
    name,
  );
  if (!run) deny('no-entry', 'There is no such entry.');
  if (!run.is_own) deny('other-player', 'Only the player who made a run may rename it.');
  return { name };
}
