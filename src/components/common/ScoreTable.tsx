import type { ReactElement } from 'react';
import type { TableLabel } from '../../runtime/labels.js';
import type { Text } from '../../runtime/text.js';
import { cutName } from '../../common/names.js';
import type { ScoreEntry } from '../../runtime/storage/scores.js';

interface ScoreTableProps {
  scores: ScoreEntry[];
  text: Text<TableLabel>;
  showsDifficulty?: boolean;
  /** The id of the run that has just ended. */
  marked?: string | null;
}

export function ScoreTable(props: ScoreTableProps): ReactElement {
  const { scores, text, showsDifficulty, marked } = props;
  if (scores.length === 0) return <p>{text('noScores')}</p>;
  return (
    <table className="coinop-scores" aria-label={text('highScores')}>
      <thead className="coinop-unseen">
        <tr>
          <th>{text('rank')}</th>
          <th>{text('name')}</th>
          {showsDifficulty && <th>{text('difficulty')}</th>}
          <th>{text('score')}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((entry, index) => (
          <tr key={entry.id} aria-current={entry.id === marked || undefined}>
            <td>{text(index + 1)}</td>
            <td>
              <bdi>{cutName(entry.name) || text('anonymous')}</bdi>{' '}
              {entry.assisted && <small>{text('assisted')}</small>}
            </td>
            {showsDifficulty && <td>{text(entry.difficulty)}</td>}
            <td>{text(entry.score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
