import { createHmac } from 'node:crypto';
import { createRequestListener } from '@remix-run/node-fetch-server';
import express from 'express';
import { createLeaderboard } from 'react-coinop/server';
import { PRIZE_SCORE, ROUND } from './src/contest.js';
import { openDatabase, readSecret } from './storage.js';

const { PORT = 3000, HOST = '127.0.0.1' } = process.env;
const db = await openDatabase();
const secret = readSecret();

/** It follows from the player, so each has one however often they win, or onRun is called. */
function couponFor(playerId) {
  const code = createHmac('sha256', secret).update(`coupon ${playerId}`).digest('hex');
  return `STING-${code.slice(0, 6).toUpperCase()}`;
}

// With no `identify`, a player is a browser. Real prizes need your own sign-in.
const leaderboard = createLeaderboard({
  db,
  secret,
  boards: [{ game: 'scorpion-roundup', ...ROUND }],
  onRun: ({ score, playerId }) => (score >= PRIZE_SCORE ? { coupon: couponFor(playerId) } : null),
});

const app = express();
app.all('/api/scores', createRequestListener(leaderboard.fetch));
app.use(express.static('dist'));

const server = app.listen(PORT, HOST, (error) => {
  if (error) throw error;
  console.log(`Play at http://${HOST}:${server.address().port}`);
});
