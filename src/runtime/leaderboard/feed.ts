import type { Requests } from '../../common/messages.js';
import { listen, stopAll } from '../listen.js';
import type { ReportProblem } from '../problems.js';
import type { StorageLocation } from '../storage/records.js';
import { hasFailed, send } from './client.js';
import type { SharedTable } from './contract.js';
import { playerKeyIn } from './papers.js';

export interface Feed {
  refresh(): void;
  stop(): void;
}

const feeds = new Set<Feed>();

/** A run or a name has gone in from this page. */
export function refreshFeeds(): void {
  for (const feed of feeds) feed.refresh();
}

/** Fetches a table now, and again whenever it is likely to have changed. It sets no timer of its own. */
export function followTable(
  url: string,
  asked: Requests['standings'],
  location: StorageLocation,
  onNews: (changes: Partial<SharedTable>) => void,
  reportProblem: ReportProblem,
): Feed {
  let latest: unknown;

  async function load(): Promise<void> {
    const own = send({ url, player: playerKeyIn(location) }, 'standings', asked);
    latest = own;
    const reply = await own;
    if (latest !== own) return;
    if (hasFailed(reply)) {
      onNews({ status: 'error' });
      reportProblem('storage', reply.message, reply.cause);
    } else {
      onNews({ ...reply, status: 'ready' });
    }
  }

  const refresh = (): void => void (document.visibilityState === 'hidden' || load());
  const feed: Feed = {
    refresh,
    stop: stopAll(
      listen(window, { online: refresh }),
      listen(document, { visibilitychange: refresh }),
      () => {
        latest = undefined;
        feeds.delete(feed);
      },
    ),
  };
  feeds.add(feed);
  refresh();
  return feed;
}
