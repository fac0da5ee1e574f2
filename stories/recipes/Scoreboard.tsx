import { useState } from 'react';
import { ScorpionRoundup } from 'react-coinop';

export function Scoreboard() {
  const [now, setNow] = useState({ score: 0, level: 1 });
  const [runs, setRuns] = useState<string[]>([]);
  return (
    <>
      <h2>
        Score {now.score}, level {now.level}
      </h2>
      <ScorpionRoundup
        storage={null}
        features={{ highScores: false }}
        onStart={() => setNow({ score: 0, level: 1 })}
        onScore={({ score }) => setNow((before) => ({ ...before, score }))}
        onLevelUp={({ level }) => setNow((before) => ({ ...before, level }))}
        onGameOver={({ score, stats, outcome }) =>
          setRuns([...runs, `${score} caught, at ${stats.accuracy}% accuracy (${outcome})`])
        }
      />
      <ol aria-label="Runs">
        {runs.map((run, index) => (
          <li key={index}>{run}</li>
        ))}
      </ol>
    </>
  );
}
