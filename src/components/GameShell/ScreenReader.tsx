import type { ReactElement } from 'react';
import { useShell } from './shell.js';

/** The playfield as a table. Its `document` role lets a screen reader browse it cell by cell. */
export function Mirror(): ReactElement | null {
  const { mirror, isCovered, text } = useShell();
  if (!mirror || isCovered) return null;
  return (
    <div className="coinop-mirror" role="document" tabIndex={0}>
      <table className="coinop-unseen" aria-label={text(mirror.caption)}>
        <tbody>
          {mirror.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{text(cell, { useGrouping: false })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Announcer(): ReactElement {
  const { count, message } = useShell().announcement;
  return (
    <div className="coinop-unseen" role="status">
      <span key={count}>{message}</span>
    </div>
  );
}
