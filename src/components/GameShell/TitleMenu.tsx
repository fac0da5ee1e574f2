import type { ReactElement } from 'react';
import { DIFFICULTIES } from '../../engine/rules.js';
import { ScoreTable } from '../ScoreTable.js';
import { Button } from './Button.js';
import { Choice } from './Choice.js';
import { Help } from './Help.js';
import { Panels } from './Panels.js';
import { useShell } from './shell.js';

const SCORES_SHOWN = 5;

export function TitleMenu(): ReactElement {
  const { session, config, attempt, table, text } = useShell();
  const hasTable = config.features.highScores && !attempt.isPractice;
  // As strings, so that a rule is quoted as the host wrote it, with no digit grouping.
  const rules = Object.fromEntries(
    Object.entries(attempt.options).map(([name, value]) => [name, `${value}`]),
  );
  const panels = {
    help: <Help />,
    highScores: hasTable && <ScoreTable scores={table.scores.slice(0, SCORES_SHOWN)} text={text} />,
  };
  const footer = (
    <div className="coinop-start">
      {!config.difficulty && (
        <Choice
          label="difficulty"
          values={DIFFICULTIES}
          chosen={attempt.table.difficulty}
          nameOf={(difficulty) => text(difficulty)}
          onChoose={(difficulty) => session.changeSettings({ difficulty })}
        />
      )}
      <Button
        label={attempt.resumed ? 'continue' : 'play'}
        className="coinop-primary"
        disabled={config.paused}
        onPress={() => session.start('player')}
      />
    </div>
  );
  return (
    <Panels title={text('title')} className="coinop-title" panels={panels} footer={footer}>
      <p className="coinop-goal">{text('goal', rules)}</p>
    </Panels>
  );
}
