import { useEffect, useRef, useState } from 'react';
import type { Requests } from '../../common/messages.js';
import type { SharedTable } from '../../runtime/leaderboard/contract.js';
import type { Feed } from '../../runtime/leaderboard/feed.js';
import { UNLOADED } from '../../runtime/leaderboard/unloaded.js';
import { warnOnce } from '../../runtime/problems.js';
import type { StorageLocation } from '../../runtime/storage/records.js';

const REFRESH_MS = 30_000;

/** A leaderboard's table, kept fresh, and a function that tries again after an error. */
export function useSharedTable(
  url: string | null,
  asked: Requests['standings'],
  location: StorageLocation,
): [sharedTable: SharedTable, retry: () => void] {
  const subject = JSON.stringify([url, asked, location.namespace]);
  const [news, setNews] = useState({ subject, sharedTable: UNLOADED });
  const [tries, setTries] = useState(0);
  // An inline `storage` must not fetch the table again at each render.
  const latest = useRef({ asked, location });
  useEffect(() => void (latest.current = { asked, location }));

  useEffect(() => {
    if (!url) return;
    let isWanted = true;
    let feed: Feed | undefined;
    const hear = (changes: Partial<SharedTable>): void =>
      setNews((old) => ({
        subject,
        sharedTable: { ...(old.subject === subject ? old.sharedTable : UNLOADED), ...changes },
      }));
    if (tries > 0) hear({ status: 'loading' });
    import('../../runtime/leaderboard/feed.js').then(
      ({ followTable }) => {
        const { asked, location } = latest.current;
        if (isWanted) feed = followTable(url, asked, location, hear, warnOnce);
      },
      (cause: unknown) => {
        hear({ status: 'error' });
        warnOnce('render', 'leaderboard could not be loaded.', cause);
      },
    );
    const timer = setInterval(() => feed?.refresh(), REFRESH_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
      feed?.stop();
    };
  }, [url, subject, tries]);

  return [news.subject === subject ? news.sharedTable : UNLOADED, () => setTries(tries + 1)];
}
