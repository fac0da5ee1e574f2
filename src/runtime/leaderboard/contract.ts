import type { Reason, Replies } from '../../common/messages.js';
import type { Result, VerifiedEvent } from '../callbacks.js';

export type Beginning = 'start' | 'restart';

/** How a run stands with the leaderboard. */
export type Verification = 'pending' | 'verified' | 'refused' | 'practice';

/** What the server last said of a table. After an error, that is what it said before. */
export type SharedTable = Replies['standings'] & { status: 'loading' | 'ready' | 'error' };

/** What has become of one run. */
export interface Fate {
  verification: Verification;
  /** Why it is practice, was refused or will be, or is still pending. */
  reason?: Reason;
  verified?: VerifiedEvent;
}

/** All that the shell shows of a leaderboard. */
export interface Ranking extends Fate {
  sharedTable: SharedTable;
  /** A run is waiting for its ticket. */
  isStarting: boolean;
  /** Why a daily could not begin. */
  turnedAway: Reason | undefined;
  /** A ranked field could otherwise be studied while the clock stands. */
  isCovered: boolean;
  /** Whether the result has a name field. Unset, that is for the player's own table to say. */
  asksName: boolean | undefined;
}

/** The `leaderboard` prop, as a session sees it. Without that prop it does nothing. */
export interface Booth {
  /** If a run must wait for a ticket, this asks for one, and gives the command again when it knows. */
  admits(command: Beginning): boolean;
  /** The attempt is about to begin. It may be replaced by one on the ticket's seed. */
  begin(): void;
  /** The attempt has ended. */
  enter(result: Result): void;
  settle(): Ranking | undefined;
  /** Of a daily, which the player may also have played on another device. `Infinity` if it is not known. */
  attemptsLeft(): number;

  /** It asks the server nothing until this, nor after the function that this returns. */
  open(root: HTMLElement): () => void;
  /** Asks again for the ticket that a daily was refused. */
  retry(): void;
  refresh(): void;
  /** Fetches a row's run, and shows it. It gives false if it could not be had. */
  watchRow(entryId: string): Promise<boolean>;
}
