'use client';

import type { ReactElement } from 'react';
import { tableLabels, type TableLabel } from '../runtime/labels.js';
import { useHighScores, type HighScoresOptions } from '../hooks/useHighScores.js';
import { withImportant } from './common/useStyles.js';
import css from './common/highScores.css?inline';
import type { RootProps } from './common/props.js';
import { rootAttributes } from './common/rootAttributes.js';
import { ScoreTable } from './common/ScoreTable.js';
import { Surface } from './common/Surface.js';
import { useSurface } from './common/useSurface.js';

/** The props of `HighScores`. */
export interface HighScoresProps extends RootProps, HighScoresOptions {
  /** A game's id, such as `"frogger"`, or the name that your own game gives `useHighScores`. */
  game: string;
  /** The table's text. */
  labels?: Partial<Record<TableLabel, string>>;
}

// Unlike a game, a table cannot shrink to fit, so it scrolls.
const tableCss = (): string =>
  `div:where(.coinop-root:has(>.coinop-board)){overflow:auto;flex-shrink:0}${withImportant(css)}`;

/** A live high-score table, to put anywhere on a page. */
export function HighScores(props: HighScoresProps): ReactElement {
  const { rootRef, isDark, text } = useSurface(props, [], tableLabels, tableCss);
  const { scores } = useHighScores(props.game, props);
  return (
    <div role="group" aria-label={text('highScores')} {...rootAttributes(props)} ref={rootRef}>
      <Surface isDark={isDark} className="coinop-board">
        <p>{text('highScores')}</p>
        <ScoreTable scores={scores} text={text} showsDifficulty={!props.difficulty} />
      </Surface>
    </div>
  );
}
