import type { CSSProperties, ReactElement } from 'react';
import type { Figure } from '../../runtime/hud.js';
import { figureText, useShell, type Shell } from './shell.js';

interface FiguresProps {
  figures: Figure[];
  className: string;
}

export function Figures({ figures, className }: FiguresProps): ReactElement | null {
  const { text } = useShell();
  if (figures.length === 0) return null;
  return (
    <dl className={className}>
      {figures.map((figure) => (
        <div
          key={figure.label}
          className={figure.label === 'lives' ? 'coinop-lives' : figure.meter && 'coinop-meter'}
          style={
            { '--_full': figure.meter && Number(figure.value) / (figure.max ?? 1) } as CSSProperties
          }
        >
          <dt>{text(figure.label)}</dt>
          <dd>{figureText(figure, text)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The best score, counting a run in progress, if there is one to show. */
export function bestOf({ scores, score, hasTable }: Shell): Figure[] {
  const value = Math.max(scores[0]?.score ?? 0, score);
  return hasTable && value ? [{ label: 'best', value }] : [];
}

/** The best score is last, since what does not fit is left out from the end. */
export function Hud(): ReactElement {
  const shell = useShell();
  const { score, scoreLabel, figures } = shell;
  const all = [{ label: scoreLabel, value: score }, ...figures, ...bestOf(shell)];
  return <Figures figures={all} className="coinop-hud" />;
}
