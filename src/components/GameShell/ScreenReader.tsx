import { useState, type ReactElement } from 'react';
import { announceStep } from '../../engine/session/announce.js';
import { useBrowserLayoutEffect, useLatest } from '../../hooks/useLatest.js';
import { useShell } from './shell.js';

/** The playfield as a table. Its `document` role lets a screen reader browse it cell by cell. */
export function Mirror(): ReactElement | null {
  const { hud, text } = useShell();
  if (!hud.mirror) return null;
  return (
    <div className="coinop-unseen" role="document" tabIndex={0}>
      <table aria-label={text(hud.mirror.caption)}>
        <tbody>
          {hud.mirror.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{typeof cell === 'number' ? cell : text(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Announcer(): ReactElement {
  const { session, config, state, attempt, hud, isAsking, result, text } = useShell();
  const [said, setSaid] = useState({ words: '', count: 0, attempt });
  const latestText = useLatest(text);

  useBrowserLayoutEffect(
    () =>
      session.onStep((events) => {
        const { game, attempt } = session;
        const words = announceStep(game, events, attempt.run.state, latestText.current);
        if (words) setSaid(({ count }) => ({ words, count: count + 1, attempt }));
      }),
    [session, latestText],
  );
  // What was said before a pause is not news after it.
  if (state === 'paused' && said.words) setSaid({ ...said, words: '' });

  const list = (labels: (string | number)[]): string =>
    labels.map((label) => text(label)).join(', ');
  let words = said.attempt === attempt ? said.words : '';
  if (isAsking) words = `${text('confirmRestart')} ${list(['cancel', 'restart'])}`;
  else if (state === 'paused') words = text('paused');
  else if (result) {
    words = text('announceResult', {
      outcome: text(result.outcome === 'won' ? 'won' : 'gameOver'),
      ending: text(session.game.report(attempt.run.state, config.display).ending),
      score: result.score,
    });
  } else if (state === 'playing' && hud.prompt) {
    words += ` ${text(hud.prompt.title)} ${list(hud.prompt.choices.map(({ label }) => label))}`;
  } else if (state === 'playing') words ||= hud.mirror?.rows.map(list).join('; ') ?? '';

  // A new key makes the same words count as news.
  return (
    <div className="coinop-unseen" role="status">
      <span key={said.count}>{words}</span>
    </div>
  );
}
