import type { ReactElement } from 'react';
import type { Result } from '../../../runtime/callbacks.js';
import { figureText, useShell, type Shell } from '../shell.js';
import { MEDALS, nextGoal } from './nextGoal.js';

/** There are none under other rules than the standard. */
export function medalsOf({ medals, table, isPractice }: Shell): number[] {
  return (!table.variant && !isPractice && medals?.[table.difficulty]) || [];
}

/** What leads the result: how near the run came to something. */
export function Goals({ score, entryId }: Result): ReactElement {
  const shell = useShell();
  const { summary, scores, record, text } = shell;
  const goal = nextGoal(score, scores[0]?.score ?? 0, medalsOf(shell), text);
  const isUnstored = entryId && record.pages().some(({ known }) => known.held !== undefined);
  return (
    <>
      {summary?.shortBy && <p className="coinop-next">{figureText(summary.shortBy, text)}</p>}
      {goal && <p className="coinop-next">{goal}</p>}
      {isUnstored && <p className="coinop-warning">{text('notStored')}</p>}
    </>
  );
}

export function Medal({ score }: Result): ReactElement | undefined {
  const shell = useShell();
  const medal = MEDALS[medalsOf(shell).filter((needed) => needed <= score).length - 1];
  return medal && <data value={medal}>{shell.text(medal)}</data>;
}
