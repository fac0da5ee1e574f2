import type { CSSProperties, ReactElement } from 'react';
import { times } from '../../../engine/math.js';
import { Lettering } from '../Lettering.js';
import { useShell } from '../shell.js';
import { Coach } from './Coach.js';

const CONFETTI_PIECES = 28;

function Confetti(): ReactElement {
  return (
    <div className="coinop-confetti">
      {times(CONFETTI_PIECES, (index) => (
        <i key={index} style={{ '--_index': index } as CSSProperties} />
      ))}
    </div>
  );
}

/** It stays for the rest of the run, though it is seen only for a moment. */
function Cheer(): ReactElement | null {
  const { state, isAhead, config, text } = useShell();
  if (!isAhead || state === 'over' || state === 'ready') return null;
  return (
    <>
      <p className="coinop-cheer" aria-hidden>
        {text('beaten', { score: config.scoreToBeat ?? 0 })}
      </p>
      <Confetti />
    </>
  );
}

/** What a run is better for, but can do without. */
export function Trimmings(): ReactElement | null {
  const { hasHud, hostScreen, logo, text, result, scores, hasTable, medals } = useShell();
  if (!hasHud) return null;
  const [bronze = Infinity] = medals;
  const isFeat = result?.isBest && (scores.length > 1 || result.score >= bronze);
  return (
    <>
      {!hostScreen && (
        <div className="coinop-marquee" aria-hidden>
          {logo ? <Lettering logo={logo} /> : <p>{text('title')}</p>}
        </div>
      )}
      <Coach />
      <Cheer />
      {isFeat && hasTable && <Confetti />}
    </>
  );
}
