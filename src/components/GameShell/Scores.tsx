import type { ReactElement } from 'react';
import { cutName } from '../../common/names.js';
import { useShell } from './shell.js';

/** The player's own table, with the run that has just ended marked, and the shared one if there is one. */
export function Scores(): ReactElement {
  const { scores, text, result, sharedParts } = useShell();
  const own =
    scores.length === 0 ? (
      <p>{text('noScores')}</p>
    ) : (
      <table className="coinop-scores" aria-label={text('highScores')}>
        <thead className="coinop-unseen">
          <tr>
            <th>{text('rank')}</th>
            <th>{text('name')}</th>
            <th>{text('score')}</th>
          </tr>
        </thead>
        <tbody>
          {scores.map((entry, index) => (
            <tr key={entry.id} aria-current={entry.id === result?.entryId || undefined}>
              <td>{text(index + 1)}</td>
              <td>
                <bdi>{cutName(entry.name) || text('anonymous')}</bdi>{' '}
                {entry.assisted && <small>{text('assisted')}</small>}
              </td>
              <td>{text(entry.score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  return sharedParts ? <sharedParts.Tables>{own}</sharedParts.Tables> : own;
}
