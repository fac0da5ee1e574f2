import { Frogger, HighScores } from 'react-coinop';

export default function Contest() {
  return (
    <main style={{ display: 'grid', gridTemplateColumns: '100%', gap: 16 }}>
      <h1>One minute to cross</h1>
      <Frogger roundSeconds={60} leaderboard="/api/scores" />
      <HighScores game="frogger" variant="roundSeconds=60" leaderboard="/api/scores" />
    </main>
  );
}
