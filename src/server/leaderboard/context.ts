import type { Board } from './boards.js';
import type { Query } from './database.js';
import type { Charge, Queue } from './limits.js';
import type { LeaderboardOptions } from './options.js';
import type { Player } from './players.js';
import type { Sign } from './signing.js';

/** What every request is answered with. */
export interface Service extends Pick<LeaderboardOptions, 'identify' | 'onRun' | 'cleanName'> {
  boards: Board[];
  allowOrigins: string[];
  query: Query;
  sign: Sign;
  charge: Charge;
  /** For replaying. */
  inTurn: Queue;
}

/** One request. */
export interface Context extends Service {
  player: Player | null;
  /** When it had arrived whole. */
  now: number;
}
