import { isHexId } from '../common/hex.js';
import { createHandler } from './leaderboard/handler.js';
import type { Leaderboard, LeaderboardOptions } from './leaderboard/options.js';
import { playerId } from './leaderboard/players.js';
import { createService } from './leaderboard/service.js';
import { top } from './leaderboard/top.js';

/**
 * A shared leaderboard that takes only the scores which it can prove by replaying their runs. It
 * throws at once for a wrong option, and touches the database only when it is first used.
 */
export function createLeaderboard(options: LeaderboardOptions): Leaderboard {
  const service = createService(options);
  const { query } = service;
  return {
    fetch: createHandler(service),
    top: (which) => top(service, which),

    async remove(entryId) {
      // The database shows an id with hyphens.
      const id = `${entryId}`.trim().toLowerCase().replaceAll('-', '');
      if (!isHexId(id)) return false;
      const [row] = await query<{ found: boolean }>('SELECT coinop_remove($1) AS found', id);
      return Boolean(row?.found);
    },

    async forget(player) {
      const id = playerId.parse(player);
      if (!id) throw new TypeError(`forget: playerId must be ${playerId.allowed}.`);
      const [row] = await query<{ runs: number }>('SELECT coinop_forget($1) AS runs', id);
      return row?.runs ?? 0;
    },
  };
}
