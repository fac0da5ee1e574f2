import { ScorpionRoundup } from 'react-coinop/scorpion-roundup';

export default function NotFound() {
  return (
    <main>
      <h1>Nothing here but scorpions</h1>
      <ScorpionRoundup />
    </main>
  );
}
