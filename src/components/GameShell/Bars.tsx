import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { DIRECTIONS, isDirection } from '../../engine/math.js';
import { keyCap } from '../../runtime/input/keys.js';
import { isStray } from '../../runtime/input/strayTaps.js';
import { Icon } from '../common/Icon.js';
import { Button } from './Button.js';
import { useShell } from './shell.js';

interface ControlButtonProps {
  control: string;
  className?: string;
  disabled?: boolean;
  children?: ReactNode;
}

/**
 * Presses a control. In play, a pointer holds it from the moment that it goes down. A key or a
 * screen reader taps it with a click.
 */
function ControlButton({ control, ...rest }: ControlButtonProps): ReactElement {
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
      {...rest}
      label={control}
      value={control}
      stays
      onPointerDown={(event) => {
        wasHeld.current = !event.button && isLive && canBeHeld && !isStray(event);
        if (wasHeld.current && !rest.disabled) commands.press(control, source);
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

/** A cross for one thumb. With no room beside the playfield, it floats over a corner of it. */
export function TouchArrows({ isFloating }: { isFloating: boolean }): ReactElement {
  return (
    <div className={isFloating ? 'coinop-arrows coinop-floating' : 'coinop-arrows'}>
      {DIRECTIONS.map((control) => (
        <ControlButton key={control} control={control} />
      ))}
    </div>
  );
}

/** The game's own buttons. The title shows only those that do something there. */
export function ButtonBar(): ReactElement | null {
  const {
    buttons,
    state,
    isLive,
    isWaiting,
    canRestart,
    resumed,
    beforeStart,
    config,
    text,
    device,
  } = useShell();
  if (buttons.length === 0) return null;
  return (
    <div className="coinop-bar">
      {buttons.map(({ control, label = control, icon, disabled }) => {
        const isRestart = control === 'restart';
        if (isRestart && !canRestart) return null;
        const isOnTitle = state === 'ready' && (isRestart ? resumed : control === beforeStart);
        const isUsable = !config.paused && (isLive || isWaiting || isOnTitle || isRestart);
        const [key] = config.keys[control] ?? [];
        return (
          <ControlButton
            key={control}
            control={control}
            className={state === 'ready' && !isOnTitle && !isWaiting ? 'coinop-idle' : undefined}
            disabled={disabled || !isUsable}
          >
            {icon && <Icon path={icon} />}
            <span>{text(label)}</span>
            {key && device === 'keyboard' && <kbd aria-hidden>{keyCap(key, text)}</kbd>}
          </ControlButton>
        );
      })}
    </div>
  );
}
