import type { CSSProperties, ReactElement } from 'react';
import type { Figure } from '../../runtime/hud.js';
import { figureText, useShell } from './shell.js';

interface FiguresProps {
  figures: Figure[];
  className: string;
}

export function Figures({ figures, className }: FiguresProps): ReactElement {
  const { text } = useShell();
  return (
    <dl className={`coinop-figures ${className}`}>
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

/** The best score is last, since what does not fit is left out from the end. */
export function Hud(): ReactElement {
  const { score, scoreLabel, figures, scores } = useShell();
  const all = [{ label: scoreLabel, value: score }, ...figures];
  const [best] = scores;
  if (best) {
    all.push({ label: 'best', value: Math.max(best.score, score) });
  }
  return <Figures figures={all} className="coinop-hud" />;
}
