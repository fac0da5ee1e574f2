import type { ReactElement } from 'react';
import { ScoreTable } from '../common/ScoreTable.js';
import { useShell } from './shell.js';

/** The player's own table, and the shared one if there is one. */
export function Scores(): ReactElement {
  const { scores, text, result, sharedParts } = useShell();
  const own = <ScoreTable scores={scores} text={text} marked={result?.entryId} />;
  return sharedParts ? <sharedParts.Tables>{own}</sharedParts.Tables> : own;
}
