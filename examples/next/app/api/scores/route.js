import pg from 'pg';
import { createLeaderboard } from 'react-coinop/server';

let leaderboard;

// It is made on the first request, since `next build` loads this file where there may be no secret.
function handle(request) {
  leaderboard ??= createLeaderboard({
    db: new pg.Pool({ connectionString: process.env.DATABASE_URL }),
    secret: process.env.SECRET,
    boards: [{ game: 'frogger', roundSeconds: 60 }],
  });
  return leaderboard.fetch(request);
}

export { handle as GET, handle as POST };
