'use client';

import type { ReactElement } from 'react';
import { tableLabels, type TableLabel } from '../engine/labels.js';
import { useComplaints } from '../hooks/useComplaints.js';
import { useHighScores, type HighScoresOptions } from '../hooks/useHighScores.js';
import { armour } from '../hooks/useStyles.js';
import css from './highScores.css?inline';
import type { RootProps } from './props.js';
import { rootAttributes } from './rootAttributes.js';
import { ScoreTable } from './ScoreTable.js';
import { Surface } from './Surface.js';
import { useSurface } from './useSurface.js';

/** The props of `HighScores`. */
export interface HighScoresProps extends RootProps, HighScoresOptions {
  /** A game's id, such as `"frogger"`, or the name that your own game gives `useHighScores`. */
  game: string;
  /** The table's words. */
  labels?: Partial<Record<TableLabel, string>>;
}

// Unlike a game, a table cannot shrink to fit, so it scrolls.
const tableCss = (): string =>
  `div:where(.coinop-root:has(>.coinop-board)){overflow:auto;flex-shrink:0}${armour(css)}`;

/** A live high-score table, to put anywhere on a page. */
export function HighScores(props: HighScoresProps): ReactElement {
  const complaints: string[] = [];
  const { rootRef, isDark, text } = useSurface(props, complaints, tableLabels, tableCss);
  const { scores } = useHighScores(props.game, props);
  useComplaints(complaints);
  return (
    <div role="group" aria-label={text('highScores')} {...rootAttributes(props)} ref={rootRef}>
      <Surface isDark={isDark} className="coinop-board">
        <p>{text('highScores')}</p>
        <ScoreTable scores={scores} text={text} showsDifficulty={!props.difficulty} />
      </Surface>
    </div>
  );
}
