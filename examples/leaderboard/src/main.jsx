import { StrictMode } from 'react';
import { HighScores, ScorpionRoundup } from 'react-coinop';
import { createRoot } from 'react-dom/client';
import { PRIZE_SCORE, ROUND } from './contest.js';
import './site.css';

function Coupon({ verified }) {
  return (
    verified?.reward && (
      <p className="coupon">
        Your coupon: <strong>{verified.reward.coupon}</strong>
      </p>
    )
  );
}

function Site() {
  return (
    <main>
      <header>
        <h1>The scorpion cup</h1>
        <p>
          Score {PRIZE_SCORE} in {ROUND.roundSeconds} seconds to win a coupon.
        </p>
      </header>
      <ScorpionRoundup
        {...ROUND}
        leaderboard="/api/scores"
        screens={{ resultFooter: ({ verified }) => <Coupon verified={verified} /> }}
      />
      <HighScores
        game="scorpion-roundup"
        difficulty={ROUND.difficulty}
        variant={`roundSeconds=${ROUND.roundSeconds}`}
        leaderboard="/api/scores"
      />
    </main>
  );
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Site />
  </StrictMode>,
);
