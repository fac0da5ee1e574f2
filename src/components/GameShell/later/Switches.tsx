import type { ReactElement } from 'react';
import { Button } from '../Button.js';
import { useShell } from '../shell.js';

/** The settings that are on or off, where they are the player's to choose. */
export function Switches(): (ReactElement | false)[] {
  const { commands, config, hasTouchArrows, showsArrows, autoFire } = useShell();
  const arrows = hasTouchArrows && config.touchControls === 'auto' ? showsArrows : undefined;
  return Object.entries({ arrows, autoFire }).map(
    ([name, isOn]) =>
      isOn !== undefined && (
        <Button
          key={name}
          label={name === 'arrows' ? 'touchArrows' : name}
          aria-pressed={isOn}
          onPress={() => commands.changeSettings({ [name]: !isOn })}
          stays
        />
      ),
  );
}
