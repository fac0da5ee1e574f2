import type { ReactElement } from 'react';
import { SPEEDS } from '../../runtime/storage/settings.js';
import { Button } from './Button.js';
import { Choice } from './Choice.js';
import { useShell, type Shell } from './shell.js';

/** The settings that are on or off, where they are the player's to choose. */
function switchesOf(shell: Shell): [name: string, isOn: boolean][] {
  const { config, hasTouchArrows, showsArrows, autoFire } = shell;
  const arrows = hasTouchArrows && config.touchControls === 'auto' ? showsArrows : null;
  return Object.entries({ arrows, autoFire }).filter(
    (entry): entry is [string, boolean] => entry[1] !== null,
  );
}

export function hasSettings(shell: Shell): boolean {
  return shell.isRealTime || !shell.config.muted || switchesOf(shell).length > 0;
}

export function Settings(): ReactElement {
  const shell = useShell();
  const { commands, config, settings, isRealTime, text } = shell;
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
            setting="speed"
            values={SPEEDS}
            chosen={settings.speed}
            nameOf={(speed) => text('percent', { value: speed * 100 })}
          />
        </div>
      )}
      {switchesOf(shell).map(([name, isOn]) => (
        <Button
          key={name}
          label={name}
          aria-pressed={isOn}
          onPress={() => commands.changeSettings({ [name]: !isOn })}
          stays
        />
      ))}
    </div>
  );
}
