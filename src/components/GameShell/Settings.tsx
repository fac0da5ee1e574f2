import type { ReactElement } from 'react';
import { SPEEDS } from '../../engine/rules.js';
import { Choice } from './Choice.js';
import { useShell, type Shell } from './shell.js';

export function hasSettings({ hasSpeed, config, hasTouchArrows }: Shell): boolean {
  return hasSpeed || !config.muted || (hasTouchArrows && config.touchControls === 'auto');
}

export function Settings(): ReactElement {
  const { commands, config, settings, hasSpeed, later, text } = useShell();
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
      {hasSpeed && (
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
      {later && <later.Switches />}
    </div>
  );
}
