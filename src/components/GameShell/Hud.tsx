import type { ReactElement } from 'react';
import type { Figure } from '../../runtime/hud.js';
import type { Text } from '../../runtime/text.js';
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
      {figures.map((figure, index) => (
        <div key={index} className={figure.mood}>
          <dt>{text(figure.label)}</dt>
          <dd style={figure.style}>{figureText(figure, text)}</dd>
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

const URGENT_SECONDS = 5;

export function clockText(seconds: number, text: Text): string {
  return `${text(Math.floor(seconds / 60))}:${text(seconds % 60, { minimumIntegerDigits: 2 })}`;
}

function clockOf({ secondsLeft: seconds, text }: Shell): Figure[] {
  if (seconds === undefined) return [];
  const value = clockText(seconds, text);
  return [
    { label: 'timeLeft', value, mood: seconds > URGENT_SECONDS ? undefined : 'coinop-urgent' },
  ];
}

function goalOf({ config: { scoreToBeat: value }, isAhead }: Shell): Figure[] {
  return value === null
    ? []
    : [{ label: 'toBeat', value, mood: isAhead ? 'coinop-passed' : undefined }];
}

/** The order is that of need, since what does not fit is left out from the end. */
export function Hud(): ReactElement {
  const shell = useShell();
  const { score, game, figures, config } = shell;
  if (config.screens.hud) return <div className="coinop-host coinop-own-hud" />;
  const all = [
    { label: game.scoreLabel ?? 'score', value: score },
    ...clockOf(shell),
    ...figures.slice(0, 1),
    ...goalOf(shell),
    ...figures.slice(1),
    ...bestOf(shell),
  ];
  return <Figures figures={all} className="coinop-hud" />;
}
