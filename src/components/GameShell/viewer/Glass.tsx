import type { ReactElement } from 'react';
import { headingOf } from '../../../runtime/announcer.js';
import type { Theatre, Viewing } from '../../../runtime/replay/contract.js';
import { useLateShell } from '../useLateShell.js';

/** A visitor who follows a link must not take the replay for a game that ignores them. */
const OPENING_SECONDS = 3;

/** Lies over the playfield. It says what this is as it begins, and how the run ended. */
export function Glass({ theatre, viewing }: { theatre: Theatre; viewing: Viewing }): ReactElement {
  const { commands, game, score, text } = useLateShell();
  const { isFinished, ending, seconds } = viewing;

  function togglePlaying(): void {
    commands.focus();
    theatre.togglePlaying();
  }

  return (
    // A tap is only a short cut to the button below, which keys and screen readers have.
    // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <div className="coinop-glass" role="status" onClick={togglePlaying}>
      {isFinished && ending ? (
        <p className="coinop-closing">
          <span>{`${text(headingOf(ending))} `}</span>
          <b>{`${text(game.scoreLabel ?? 'score')}: ${text(score)}`}</b>
        </p>
      ) : (
        seconds < OPENING_SECONDS && <p>{`${text('title')} · ${text('replay')}`}</p>
      )}
    </div>
  );
}
