import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { BarButton } from '../../runtime/hud.js';
import { keyCap } from '../../runtime/input/keys.js';
import { isDirection } from '../../engine/math.js';
import { Button } from './Button.js';
import { icons } from './icons.js';
import { useShell } from './shell.js';

interface ControlButtonProps extends BarButton {
  children?: ReactNode;
}

/**
 * Presses a control. In play, a pointer holds it from the moment that it goes down, which is also
 * all that a second finger gives. A key or a screen reader taps it with a click.
 */
function ControlButton(props: ControlButtonProps): ReactElement {
  const { control, label = control, icon, disabled, children } = props;
  const { commands, isLive, isRealTime } = useShell();
  // On a turn-based game's own buttons, a touch may be the start of a scroll.
  const canBeHeld = isDirection(control) || (isRealTime && control !== 'restart');
  const wasHeld = useRef(false);
  const source = `button ${control}`;
  const release = (): void => commands.release(source);
  // An arrow leaves when play stops, and so never hears the finger on it lift.
  useEffect(() => () => commands.release(source), [commands, source]);
  return (
    <Button
      {...{ label, icon, disabled, children }}
      stays
      onPointerDown={({ button }) => {
        wasHeld.current = !button && isLive && canBeHeld;
        if (wasHeld.current && !disabled) commands.press(control, source);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onKeyDown={() => (wasHeld.current = false)}
      onContextMenu={(event) => event.preventDefault()}
      onPress={() => {
        if (!wasHeld.current) {
          commands.press(control, source);
          release();
        }
        wasHeld.current = false;
      }}
    />
  );
}

/** Left and right fall under one thumb, and up and down under the other. */
export function TouchArrows(): ReactElement {
  return (
    <div className="coinop-bar coinop-arrows">
      {(['left', 'right', 'up', 'down'] as const).map((control) => (
        <ControlButton key={control} control={control} icon={icons[control]} />
      ))}
    </div>
  );
}

/** The game's own buttons, which are always in view. */
export function ButtonBar(): ReactElement | null {
  const { buttons, state, isLive, config, text, device } = useShell();
  if (buttons.length === 0) return null;
  return (
    <div className="coinop-bar">
      {buttons.map((button) => {
        const isPreview = state === 'ready' && button.beforeStart;
        const isUsable = !config.paused && (isLive || isPreview || button.control === 'restart');
        const [key] = config.keys[button.control] ?? [];
        return (
          <ControlButton key={button.control} {...button} disabled={button.disabled || !isUsable}>
            <span>{text(button.label ?? button.control)}</span>
            {key && device === 'keyboard' && <kbd aria-hidden>{keyCap(key, text)}</kbd>}
          </ControlButton>
        );
      })}
    </div>
  );
}
