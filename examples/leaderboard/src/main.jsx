import { StrictMode, useState } from 'react';
import { HighScores, ScorpionRoundup } from 'react-coinop';
import { createRoot } from 'react-dom/client';
import { PRIZE_SCORE, ROUND } from './contest.js';
import './site.css';

function Coupon({ code }) {
  return (
    code && (
      <p className="coupon">
        Your coupon: <strong>{code}</strong>
      </p>
    )
  );
}

function Site() {
  // The page keeps it too: after a reload there is no result screen for it to be on.
  const [coupon, setCoupon] = useState(() => localStorage.getItem('coupon'));
  function keepCoupon({ reward }) {
    if (!reward) return;
    setCoupon(reward.coupon);
    localStorage.setItem('coupon', reward.coupon);
  }

  return (
    <main>
      <header>
        <h1>The scorpion cup</h1>
        <p>
          Score {PRIZE_SCORE} in {ROUND.roundSeconds} seconds to win a coupon.
        </p>
        <Coupon code={coupon} />
      </header>
      <ScorpionRoundup
        {...ROUND}
        leaderboard="/api/scores"
        onVerified={keepCoupon}
        screens={{ resultFooter: ({ verified }) => <Coupon code={verified?.reward?.coupon} /> }}
      />
      <HighScores
        className="scores"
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
