import type { ReactElement } from 'react';
import { DIFFICULTIES } from '../../engine/rules.js';
import { ButtonBar } from './Bars.js';
import { Primary } from './Button.js';
import { Choice } from './Choice.js';
import { hasHelp, Help } from './Help.js';
import { bestOf, Figures } from './Hud.js';
import { Lettering } from './Lettering.js';
import { Panels } from './Panels.js';
import { Scores } from './Scores.js';
import { hasSettings, Settings } from './Settings.js';
import { useShell } from './shell.js';

/** A poster: the scene behind it stays in view, and a tap on that starts the game too. */
export function TitleMenu(): ReactElement {
  const shell = useShell();
  const {
    commands,
    config,
    table,
    scores,
    sharedParts,
    goal,
    logo,
    hasTable,
    resumed,
    daily,
    text,
  } = shell;
  const difficulty = !config.difficulty && !daily?.isSpent && (
    <Choice setting="difficulty" values={DIFFICULTIES} chosen={table.difficulty} nameOf={text} />
  );
  const toBeat = config.scoreToBeat !== null && `${text('toBeat')}: ${text(config.scoreToBeat)}`;
  const highScores = hasTable && <Scores />;
  const help = hasHelp(shell) && <Help />;
  return (
    <Panels
      title={text('title')}
      className="coinop-title"
      lettering={logo && <Lettering logo={logo} />}
      panels={{
        difficulty,
        help,
        settings: hasSettings(shell) && <Settings />,
        highScores,
      }}
      actions={
        <>
          <Primary
            label={resumed ? 'continue' : 'play'}
            disabled={config.paused}
            onPress={commands.start}
          />
          {difficulty}
          <ButtonBar />
        </>
      }
      // It is never seen here, but a host's test may read it without opening a panel.
      aside={
        <>
          {help}
          {scores[0] && highScores}
        </>
      }
      onTap={commands.start}
    >
      <Figures figures={bestOf(shell)} className="coinop-goal" />
      {sharedParts && <sharedParts.Placing />}
      <p className="coinop-goal">{[goal, toBeat, daily?.note].filter(Boolean).join('\n')}</p>
    </Panels>
  );
}
