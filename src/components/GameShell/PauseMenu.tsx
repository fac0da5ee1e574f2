import type { ReactElement } from 'react';
import { SPEEDS } from '../../runtime/storage/settings.js';
import { Button } from './Button.js';
import { Choice } from './Choice.js';
import { hasHelp, Help } from './Help.js';
import { Panels } from './Panels.js';
import { useShell } from './shell.js';

function Settings(): ReactElement {
  const { commands, config, settings, isRealTime, text } = useShell();
  const volumes = {
    musicVolume: settings.music ? settings.musicVolume : 0,
    effectsVolume: settings.effectsVolume,
  };
  return (
    <div className="coinop-settings">
      {!config.muted &&
        Object.entries(volumes).map(([name, volume]) => (
          <label key={name}>
            <span>{text(name)}</span>
            <input
              type="range"
              max={1}
              step={0.1}
              value={volume}
              aria-valuetext={text('percent', { value: Math.round(volume * 100) })}
              // Not onChange, which React skips for a value that a gamepad has set.
              onChange={() => {}}
              onInput={({ currentTarget }) =>
                commands.changeSettings({
                  [name]: Number(currentTarget.value),
                  music: settings.music || name === 'musicVolume',
                })
              }
            />
          </label>
        ))}
      {isRealTime && (
        <div>
          <p aria-hidden>{text('speed')}</p>
          <Choice
            label="speed"
            values={SPEEDS}
            chosen={settings.speed}
            nameOf={(speed) => text('percent', { value: speed * 100 })}
            onChoose={(speed) => commands.changeSettings({ speed })}
          />
        </div>
      )}
    </div>
  );
}

export function PauseMenu(): ReactElement {
  const shell = useShell();
  const { commands, config, isRealTime, text } = shell;
  const hasSettings = isRealTime || !config.muted;
  return (
    <Panels
      title={text('paused')}
      panels={{ help: hasHelp(shell) && <Help />, settings: hasSettings && <Settings /> }}
    >
      <Button
        label="resume"
        className="coinop-primary"
        disabled={config.paused}
        onPress={commands.resume}
      />
      <div className="coinop-row">
        <Button label="restart" disabled={config.paused} onPress={commands.restart} />
        <Button label="quit" onPress={commands.quit} />
      </div>
    </Panels>
  );
}
