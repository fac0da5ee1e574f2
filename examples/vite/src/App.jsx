import { CodingWizard, Frogger, Game2048, Jogger, ScorpionRoundup } from 'react-coinop';

export function App() {
  return (
    <main style={{ display: 'grid', gap: 24, maxWidth: 600, margin: 'auto' }}>
      <h1>Lunch break</h1>
      <Game2048 />
      <ScorpionRoundup />
      <Frogger />
      <Jogger />
      <CodingWizard />
    </main>
  );
}
