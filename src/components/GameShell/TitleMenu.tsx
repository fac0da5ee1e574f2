import type { ReactElement } from 'react';
import { DIFFICULTIES } from '../../engine/rules.js';
import { ScoreTable } from '../common/ScoreTable.js';
import { Button } from './Button.js';
import { Choice } from './Choice.js';
import { hasHelp, Help } from './Help.js';
import { Panels } from './Panels.js';
import { useShell } from './shell.js';

const SCORES_SHOWN = 5;

export function TitleMenu(): ReactElement {
  const shell = useShell();
  const { commands, config, table, scores, goalValues, isPractice, resumed, text } = shell;
  const hasTable = config.features.highScores && !isPractice;
  const panels = {
    help: hasHelp(shell) && <Help />,
    highScores: hasTable && <ScoreTable scores={scores.slice(0, SCORES_SHOWN)} text={text} />,
  };
  const footer = (
    <div className="coinop-start">
      {!config.difficulty && (
        <Choice
          label="difficulty"
          values={DIFFICULTIES}
          chosen={table.difficulty}
          nameOf={(difficulty) => text(difficulty)}
          onChoose={(difficulty) => commands.changeSettings({ difficulty })}
        />
      )}
      <Button
        label={resumed ? 'continue' : 'play'}
        className="coinop-primary"
        disabled={config.paused}
        onPress={commands.start}
      />
    </div>
  );
  return (
    <Panels title={text('title')} className="coinop-title" panels={panels} footer={footer}>
      <p className="coinop-goal">{text('goal', goalValues)}</p>
    </Panels>
  );
}
