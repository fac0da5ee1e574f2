import type { CSSProperties, ReactElement } from 'react';
import { clamp } from '../../../engine/math.js';
import type { Result } from '../../../runtime/callbacks.js';
import { Lettering } from '../Lettering.js';
import { figureText, useShell, type Shell } from '../shell.js';
import { MEDALS, nextGoal } from './nextGoal.js';

/** There are none under other rules than the standard. */
export function medalsOf({ medals, table }: Shell): number[] {
  return (!table.variant && medals?.[table.difficulty]) || [];
}

/** A bar along which the three medals stand at equal distances. */
function MedalTrack({ score, medals }: { score: number; medals: number[] }): ReactElement {
  const { text } = useShell();
  const thirds = medals.map((needed, index) => {
    const from = medals[index - 1] ?? 0;
    return clamp((score - from) / (needed - from), 0, 1);
  });
  const best = MEDALS[thirds.lastIndexOf(1)];
  const full = thirds.reduce((sum, third) => sum + third) / thirds.length;
  return (
    <p className="coinop-track" style={{ '--_full': full } as CSSProperties}>
      {MEDALS.map((medal, index) => (
        <data key={medal} value={medal} className={thirds[index] === 1 ? 'coinop-won' : undefined}>
          {medal === best ? text(medal) : thirds[index] !== 1 && text(medals[index] ?? 0)}
        </data>
      ))}
    </p>
  );
}

/** What leads the result: how near the run came to something. */
export function Goals({ score, entryId }: Result): ReactElement {
  const shell = useShell();
  const { summary, scores, record, logo, text } = shell;
  const medals = medalsOf(shell);
  const goal = nextGoal(score, scores[0]?.score ?? 0, medals, text);
  const isUnstored = entryId && record.pages().some(({ known }) => known.held !== undefined);
  return (
    <>
      {logo && <Lettering {...logo} />}
      {summary?.shortBy && <p className="coinop-next">{figureText(summary.shortBy, text)}</p>}
      {goal && <p className="coinop-next">{goal}</p>}
      {medals.length > 0 && <MedalTrack {...{ score, medals }} />}
      {isUnstored && <p className="coinop-warning">{text('notStored')}</p>}
    </>
  );
}
