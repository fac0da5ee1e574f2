import { ScorpionRoundup, type ScorpionRoundupProps } from 'react-coinop';
import spanish from './spanish.json';

// `Required` makes the compiler name any label that the file lacks.
const labels: Required<NonNullable<ScorpionRoundupProps['labels']>> = spanish;

export function Spanish() {
  // Numbers follow the nearest `lang`.
  return (
    <div lang="es">
      <ScorpionRoundup labels={labels} />
    </div>
  );
}
