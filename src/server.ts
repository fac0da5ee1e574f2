export { createLeaderboard } from './server/createLeaderboard.js';
export type {
  Leaderboard,
  LeaderboardBoard,
  LeaderboardEntry,
  LeaderboardOptions,
  LeaderboardPlayer,
  TopOptions,
} from './server/leaderboard/options.js';
export { verifyReplay } from './server/verifyReplay.js';
export type { Verdict } from './server/verdict.js';
export type { VerifyOptions } from './server/verifyReplay.js';
