import type { ReactElement, ReactNode } from 'react';
import type { Row } from '../../common/messages.js';
import { cutName } from '../../common/names.js';
import type { TableLabel } from '../../runtime/labels.js';
import type { SharedTable } from '../../runtime/leaderboard/contract.js';
import type { SharedTableLabel } from '../../runtime/leaderboard/labels.js';
import type { Text } from '../../runtime/text.js';

interface RankedTableProps {
  ranked: Pick<SharedTable, 'status' | 'top' | 'own'>;
  text: Text<TableLabel | SharedTableLabel>;
  title: string;
  whenEmpty: string;
  showsDifficulty?: boolean;
  /** A column after the score. */
  lastCell?(row: Row, name: string): ReactNode;
  onRetry(): void;
}

/** A table's top rows, then the player's own if it is further down, or else why there are none. */
export function RankedTable(props: RankedTableProps): ReactElement {
  const { ranked, text, title, whenEmpty, showsDifficulty, lastCell, onRetry } = props;
  const { status, top, own } = ranked;
  const isOwnBelow = own && !top.some(({ id }) => id === own.id);

  function line(row: Row): ReactElement {
    const isOwn = row.id === own?.id;
    const name = cutName(row.name) || text(isOwn ? 'sharedYou' : 'anonymous');
    return (
      <tr
        key={row.id}
        aria-current={isOwn || undefined}
        className={isOwn && isOwnBelow ? 'coinop-below' : undefined}
      >
        <td>{text(row.rank)}</td>
        <td>
          <bdi>{name}</bdi> {row.assisted && <small>{text('assisted')}</small>}
        </td>
        {showsDifficulty && <td>{text(row.difficulty)}</td>}
        <td className="coinop-points">{text(row.score)}</td>
        {lastCell && <td className="coinop-watch">{lastCell(row, name)}</td>}
      </tr>
    );
  }

  return (
    <>
      {status === 'error' && (
        <p className="coinop-blank">
          <span>{text('sharedOffline')}</span>
          <button type="button" onClick={onRetry}>
            {text('sharedRetry')}
          </button>
        </p>
      )}
      {top.length === 0 && status !== 'error' && (
        <p className={status === 'loading' ? 'coinop-blank coinop-busy' : 'coinop-blank'}>
          <span>{status === 'loading' ? text('sharedLoading') : whenEmpty}</span>
        </p>
      )}
      {top.length > 0 && (
        <table className="coinop-scores coinop-shared" aria-label={title}>
          <thead className="coinop-unseen">
            <tr>
              <th>{text('rank')}</th>
              <th>{text('name')}</th>
              {showsDifficulty && <th>{text('difficulty')}</th>}
              <th colSpan={lastCell ? 2 : 1}>{text('score')}</th>
            </tr>
          </thead>
          <tbody>{[...top, ...(isOwnBelow ? [own] : [])].map(line)}</tbody>
        </table>
      )}
    </>
  );
}
