// Sees that `onRun` is called for each run until it has returned once, and as seldom as can be.
import { sqlTime, type Query } from './database.js';
import { deny, logFailure } from './denial.js';
import { runById, type StoredRun } from './entries.js';
import type { LeaderboardOptions } from './options.js';

/** For this long, a call of `onRun` is taken to be still at work. After it, its process may have died. */
export const LEASE_MS = 10_000;
/** A second request for one run waits this often, and this long each time, for the first to finish. */
const WAITS = 40;
const WAIT_MS = 50;
const OVERDUE_AT_ONCE = 10;
/** With no page asking, a failed call is made again after 1, 4, 9… minutes, and at least hourly. */
const BACKOFF = `interval '1 minute' * least(failures::bigint * failures, 60)`;

type OnRun = LeaderboardOptions['onRun'];

export const delay = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/** The caller holds the lease. It gives the reward that is kept, which may be another call's. */
async function callOnRun(query: Query, onRun: OnRun, { entry }: StoredRun): Promise<unknown> {
  let json: string | undefined;
  try {
    json = JSON.stringify(await onRun?.({ ...entry }));
  } catch (cause) {
    logFailure(`onRun failed for entry ${entry.id}, and will be called again.`, cause);
    await query(
      'UPDATE coinop_runs SET due_at = $2, failures = failures + 1 WHERE id = $1 AND due_at IS NOT NULL',
      entry.id,
      sqlTime(Date.now()),
    );
    deny('unavailable', 'The run is stored, but the server’s onRun failed. Send it again.');
  }
  const [kept] = await query<{ reward: string | null }>(
    `UPDATE coinop_runs SET reward = CASE WHEN due_at IS NULL THEN reward ELSE $2 END, due_at = NULL
    WHERE id = $1 RETURNING reward`,
    entry.id,
    json ?? null,
  );
  return JSON.parse(kept?.reward ?? 'null');
}

async function takeLease(query: Query, id: string): Promise<boolean> {
  const now = Date.now();
  const taken = await query(
    'UPDATE coinop_runs SET due_at = $3 WHERE id = $1 AND due_at <= $2 RETURNING 1',
    id,
    sqlTime(now),
    sqlTime(now + LEASE_MS),
  );
  return taken.length > 0;
}

/** Whoever stores a run `hasLease` from the start. */
export async function rewardOf(
  query: Query,
  onRun: OnRun,
  first: StoredRun,
  hasLease: boolean,
): Promise<unknown> {
  let run: StoredRun | undefined = first;
  for (let waits = 0; run && waits < WAITS; waits++) {
    if (!run.isDue) return run.entry.reward;
    if (hasLease || (await takeLease(query, run.entry.id))) return callOnRun(query, onRun, run);
    await delay(WAIT_MS);
    run = await runById(query, first.entry.id);
  }
  return deny('unavailable', 'The run is stored, and its reward is on its way. Send it again.');
}

/** For the runs of pages that have stopped asking. */
export async function rewardOverdue(query: Query, onRun: OnRun, now: number): Promise<void> {
  const overdue = await query<{ id: string }>(
    `SELECT id::text FROM coinop_runs WHERE due_at <= $1 AND due_at + ${BACKOFF} <= $1
    ORDER BY due_at LIMIT ${OVERDUE_AT_ONCE}`,
    sqlTime(now),
  );
  // Each failure has been logged, and leaves its run due.
  await Promise.allSettled(
    overdue.map(async ({ id }) => {
      const run = (await takeLease(query, id)) && (await runById(query, id));
      if (run) await callOnRun(query, onRun, run);
    }),
  );
}
