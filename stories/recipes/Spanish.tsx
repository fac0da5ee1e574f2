import { ScorpionRoundup } from 'react-coinop';
import spanish from './spanish.json';

export function Spanish() {
  // Numbers follow the nearest `lang`.
  return (
    <div lang="es">
      <ScorpionRoundup labels={spanish} />
    </div>
  );
}
