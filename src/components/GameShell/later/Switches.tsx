import type { ReactElement } from 'react';
import { Button } from '../Button.js';
import { useLateShell } from '../useLateShell.js';

/** The settings that are on or off, where they are the player's to choose. */
export function Switches(): (ReactElement | false)[] {
  const { commands, config, hasTouchArrows, showsArrows, autoFire, text } = useLateShell();
  const arrows = hasTouchArrows && config.touchControls === 'auto' ? showsArrows : undefined;
  return Object.entries({ arrows, autoFire }).map(
    ([name, isOn]) =>
      isOn !== undefined && (
        <Button
          key={name}
          label={name}
          aria-pressed={isOn}
          onPress={() => commands.changeSettings({ [name]: !isOn })}
          stays
        >
          {text(name === 'arrows' ? 'touchArrows' : name)}
        </Button>
      ),
  );
}
