import type { CSSProperties, ReactElement } from 'react';
import { times } from '../../../engine/math.js';
import { Lettering } from '../Lettering.js';
import { useShell } from '../shell.js';
import { Coach } from './Coach.js';
import { medalsOf } from './Standing.js';

const CONFETTI_PIECES = 28;

/** What a run is better for, but can do without. */
export function Trimmings(): ReactElement | null {
  const shell = useShell();
  const { state, logo, text, result, scores, hasTable } = shell;
  if (state === 'ready') return null;
  const [bronze = Infinity] = medalsOf(shell);
  const isFeat = result?.isBest && (scores.length > 1 || result.score >= bronze);
  return (
    <>
      <div className="coinop-marquee" aria-hidden>
        {logo ? <Lettering {...logo} /> : <p>{text('title')}</p>}
      </div>
      <Coach />
      {isFeat && hasTable && (
        <div className="coinop-confetti">
          {times(CONFETTI_PIECES, (index) => (
            <i key={index} style={{ '--_index': index } as CSSProperties} />
          ))}
        </div>
      )}
    </>
  );
}
