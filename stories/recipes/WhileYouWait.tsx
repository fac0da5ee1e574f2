import { useEffect, useRef, useState } from 'react';
import { Frogger, type FroggerHandle } from 'react-coinop';

const JOB_SECONDS = 45;
const ARROWS = { left: '←', up: '↑', down: '↓', right: '→' } as const;

/** Stands in for your own long job. */
function useJob() {
  const [seconds, setSeconds] = useState(0);
  const isDone = seconds >= JOB_SECONDS;
  useEffect(() => {
    if (isDone) return;
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, [isDone]);
  return { progress: seconds / JOB_SECONDS, isDone };
}

export function WhileYouWait() {
  const game = useRef<FroggerHandle>(null);
  const { progress, isDone } = useJob();

  useEffect(() => {
    if (isDone) game.current?.finish();
  }, [isDone]);

  return (
    <div style={{ display: 'grid', gap: 8, width: 300 }}>
      <p role="status" style={{ margin: 0 }}>
        {isDone ? 'Your export is ready.' : 'Exporting your photos…'}
      </p>
      <progress value={progress} aria-label="Export" style={{ width: '100%' }} />
      <Frogger
        ref={game}
        style={{ height: 250 }}
        difficulty="easy"
        touchControls={false}
        labels={isDone ? { gameOver: 'Your export is ready' } : undefined}
        features={{
          titleScreen: false,
          share: false,
          medals: false,
          nameEntry: false,
          fullscreen: false,
        }}
      />
      <div style={{ display: 'flex', gap: 8 }}>
        {(['left', 'up', 'down', 'right'] as const).map((way) => (
          <button
            key={way}
            aria-label={`Hop ${way}`}
            style={{ flex: 1, height: 48, fontSize: 20, touchAction: 'manipulation' }}
            onClick={() => game.current?.press(way)}
          >
            {ARROWS[way]}
          </button>
        ))}
      </div>
    </div>
  );
}
