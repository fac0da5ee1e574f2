import { useState } from 'react';
import { dailySeed, Frogger, HighScores } from 'react-coinop';

export function DailyChallenge() {
  // Kept in state, because a seed that changed at midnight would end the run.
  const [seed] = useState(dailySeed);
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Frogger
        seed={seed}
        difficulty="normal"
        labels={{ title: 'Daily crossing', shareText: `Daily crossing, ${seed}: {score}` }}
      />
      <HighScores game="frogger" seed={seed} difficulty="normal" labels={{ highScores: 'Today' }} />
    </div>
  );
}
