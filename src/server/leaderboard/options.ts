import type { EndedBy, Outcome } from '../../engine/ending.js';
import type { GameId } from '../../engine/ids.js';
import type { Difficulty, Rules } from '../../engine/rules.js';

/** A `pg.Pool`, a `PGlite`, or anything else that takes PostgreSQL's SQL with `$1` placeholders. */
export interface Database {
  /** Runs one statement. */
  query(text: string, values: unknown[]): Promise<{ rows: unknown[] }>;
}

/** Runs that may enter, in the game's own props. Any other member is one of its rule props. */
export interface LeaderboardBoard {
  /** A game's id, or what `defineRules` returned. */
  game: GameId | (string & {}) | Rules;
  /** Omitted: all three, each with a table of its own. */
  difficulty?: Difficulty | (string & {});
  /** One seed for everyone. Omitted: the server picks one for each run. */
  seed?: string | number;
  /** One secret seed and one table a day. It is the game's `daily` prop, and wins over `seed`. */
  daily?: boolean | { timeZone?: string; attempts?: number };
  /** A `Date`, milliseconds, or an ISO time with its offset, such as `'2027-03-01T09:00+01:00'`. */
  opensAt?: Date | string | number;
  /** A run must have reached the server by then. */
  closesAt?: Date | string | number;
  /**
   * Lets in runs that used slow speed or a hint.
   * @default false
   */
  allowAssisted?: boolean;
  [ruleProp: string]: unknown;
}

/** Someone whom the site has signed in. */
export interface LeaderboardPlayer {
  /** Up to 200 characters. It is never sent to a page. */
  id: string | number;
  /** Shown in the table, in place of one that is typed. It is cut at 12 characters. */
  name?: string | null;
}

/** A proved run, as the site's server code sees it. */
export interface LeaderboardEntry {
  /** Unique to the run. */
  id: string;
  /** The `id` from `identify`, as a string. Without that, it stands for one browser. */
  playerId: string;
  /** The player's name in this table, or `''`. */
  name: string;
  /** The player's place in this table, from 1. */
  rank: number;
  /** The game's id. */
  game: string;
  /** The `version` of the rules that it was played under. */
  rulesVersion: number;
  /** The run's difficulty. */
  difficulty: Difficulty;
  /** The rule props that differ from their defaults, as in `lives=5&startLevel=3`. */
  variant: string;
  /** The board's `seed`, a daily's day, or `null`. */
  seed: string | null;
  /** The score that replaying gave. */
  score: number;
  /** The level reached. */
  level: number;
  /** The game's own statistics. */
  stats: Record<string, unknown>;
  /** How the run ended. */
  outcome: Outcome;
  /** Who or what ended it. */
  endedBy: EndedBy;
  /** True if the run used a hint, or says that it used slow speed. */
  assisted: boolean;
  /** Time in play, as the replay has it. */
  durationMs: number;
  /** From the ticket to the run's arrival, by the server's clock. It includes pauses. */
  elapsedMs: number;
  /** When it arrived, as an ISO string. */
  date: string;
  /** `null` once it has been too far down the table to be kept. */
  replay: string | null;
  /** What `onRun` returned, or `null`. */
  reward: unknown;
}

type Awaitable<Value> = Value | PromiseLike<Value>;

/** The argument of `createLeaderboard`. */
export interface LeaderboardOptions {
  /** Where the runs are kept. The tables are made on first use. */
  db: Database;
  /** At least 32 characters that only your server knows. It signs tickets, and makes daily seeds. */
  secret: string | undefined;
  /** The runs that may enter. */
  boards: readonly LeaderboardBoard[];
  /** Who is asking, or `null`, who may look but not enter. Omitted: one anonymous player for each browser. */
  identify?: (request: Request) => Awaitable<LeaderboardPlayer | null | undefined>;
  /** Called at least once for each run that is stored. The JSON that it returns is that player's `reward`. */
  onRun?: (entry: LeaderboardEntry) => unknown;
  /** Your own filter. It returns the name to show, or `''` for none. */
  cleanName?: (name: string) => Awaitable<string | null | undefined>;
  /** The other origins that a game may be on, such as `'https://www.example.com'`. */
  allowOrigins?: readonly string[];
}

/** Picks the table that `top` reads. */
export interface TopOptions {
  /** A game's id, or what `defineRules` returned, which also picks its version. */
  game: LeaderboardBoard['game'];
  /** Omitted: the three tables, merged. */
  difficulty?: Difficulty;
  /** The rule props that differ from their defaults, as in `roundSeconds=60`. Omitted: the standard rules. */
  variant?: string;
  /** The board's `seed`, or a daily's day as `YYYY-MM-DD`. Omitted: no seed, or else today. */
  seed?: string | number | null;
  /**
   * From 1 to 1000.
   * @default 10
   */
  limit?: number;
}

/** What `createLeaderboard` returns. Only `fetch` is for pages: the rest is for your server's code. */
export interface Leaderboard {
  /** Answers every GET and POST to the leaderboard's one URL. It never rejects. */
  fetch: (request: Request) => Promise<Response>;
  /** Each player's best run, best first. */
  top: (options: TopOptions) => Promise<LeaderboardEntry[]>;
  /** Deletes a run, whose player's next best takes its place. It gives false if there is none. */
  remove: (entryId: string) => Promise<boolean>;
  /** Deletes all that is stored about a player. It gives the number of runs deleted. */
  forget: (playerId: string | number) => Promise<number>;
}
