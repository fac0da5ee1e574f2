// The shared table that a game's menus show.
import type { TableQuery } from '../../common/messages.js';
import { watchValue } from '../equality.js';
import type { Session } from '../session/session.js';
import { TABLE_SIZE } from '../storage/scores.js';
import { hasFailed, send } from './client.js';
import type { SharedTable } from './contract.js';
import { tableOf } from './desk.js';
import { followTable, type Feed } from './feed.js';
import { UNLOADED } from './unloaded.js';

/** A panel that is opened this soon after the table was asked for shows what there is. */
const FRESH_MS = 400;

export interface Scoreboard {
  /** `url` is `null` while nothing is to be fetched. `day` is that of a daily's ticket. */
  settle(url: string | null, day: string | null): SharedTable;
  readonly sharedTable: SharedTable;
  refresh(): void;
  watchRow(entryId: string): Promise<boolean>;
}

export function createScoreboard(session: Session): Scoreboard {
  const { transact, reportProblem } = session;
  const hasNewTable = watchValue();
  let shown = UNLOADED;
  let following: { url: string; asked: TableQuery; feed: Feed } | undefined;
  let askedAt = -Infinity;

  function stop(): void {
    following?.feed.stop();
    following = undefined;
  }

  return {
    get sharedTable() {
      return shown;
    },

    settle(url, day) {
      const own = tableOf(session);
      const asked = { ...own, seed: day ?? own.seed };
      const isNewTable = hasNewTable([session.config.leaderboard, own, session.attempt.table.seed]);
      if (isNewTable) shown = UNLOADED;
      if (isNewTable || !url || asked.seed !== following?.asked.seed) stop();
      if (!url || following) return shown;
      askedAt = performance.now();
      const feed = followTable(
        url,
        { ...asked, limit: TABLE_SIZE },
        session.attempt.storageLocation,
        (changes) => transact(() => (shown = { ...shown, ...changes })),
        reportProblem,
      );
      following = { url, asked, feed };
      return shown;
    },

    refresh() {
      const hasFailedBefore = shown.status === 'error';
      if (!following || (!hasFailedBefore && performance.now() - askedAt < FRESH_MS)) return;
      askedAt = performance.now();
      following.feed.refresh();
      if (hasFailedBefore) transact(() => (shown = { ...shown, status: 'loading' }));
    },

    async watchRow(entryId) {
      if (!following) return false;
      const { url, asked } = following;
      const { screenCount } = session;
      const reply = await send({ url, player: null }, 'replay', { ...asked, entryId });
      if (hasFailed(reply)) {
        reportProblem('storage', reply.message, reply.cause);
        // The row may have been beaten by its own player.
        following?.feed.refresh();
      } else if (screenCount === session.screenCount && !session.owedStart) {
        transact(() => (session.watched = reply.replay));
      }
      return !hasFailed(reply);
    },
  };
}
