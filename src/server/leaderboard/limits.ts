import { deny } from './denial.js';

/** A player may make this many requests at once, and earns one back each second. */
export const BURST = 60;
const MAX_REMEMBERED = 50_000;

/** Takes from a player's allowance, or refuses. It counts in this process alone. */
export type Charge = (account: string, cost: number, now: number) => void;

export function createRateLimit(): Charge {
  /** When each account will be full again. The one that was used longest ago is first. */
  const fullAt = new Map<string, number>();
  return (account, cost, now) => {
    const next = Math.max(fullAt.get(account) ?? 0, now) + cost * 1000;
    if (next > now + BURST * 1000) {
      deny('too-many', 'This player has sent too many requests. Wait a little.');
    }
    fullAt.delete(account);
    fullAt.set(account, next);
    for (const [oldest, time] of fullAt) {
      if (time > now && fullAt.size <= MAX_REMEMBERED) break;
      fullAt.delete(oldest);
    }
  };
}

export type Queue = <Value>(work: () => Promise<Value>) => Promise<Value>;

/** Lets only so many pieces of work go on at once. The rest wait, in order. */
export function createQueue(width: number): Queue {
  const waiting: (() => void)[] = [];
  let free = width;
  return async (work) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
