import type { ReactElement } from 'react';
import { Button, Primary } from './Button.js';
import { hasHelp, Help } from './Help.js';
import { Panels } from './Panels.js';
import { hasSettings, Settings } from './Settings.js';
import { useShell } from './shell.js';

export function PauseMenu(): ReactElement {
  const shell = useShell();
  const { commands, config, stakes, canRestart, text } = shell;
  const { isPrecious, finish } = stakes ?? {};
  const disabled = config.paused;
  const help = hasHelp(shell) && <Help />;
  const settings = hasSettings(shell) && <Settings />;
  return (
    <Panels
      title={text('paused')}
      panels={{ help, settings }}
      actions={<Primary label="resume" disabled={disabled} onPress={commands.resume} />}
      row={
        <>
          {finish && (
            <Button
              label={finish.type}
              disabled={disabled}
              onPress={() => commands.answer(finish)}
            />
          )}
          {canRestart && (
            <Button
              label="restart"
              disabled={disabled}
              onPress={(isByHand) => (isByHand && isPrecious ? commands.ask : commands.restart)()}
            />
          )}
          <Button label="quit" onPress={commands.quit} />
        </>
      }
      aside={
        (help || settings) && (
          <>
            {help}
            {settings}
          </>
        )
      }
    />
  );
}
