import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { listen } from '../../../runtime/listen.js';
import type { Theatre, Viewing } from '../../../runtime/replay/contract.js';
import { Icon } from '../../common/Icon.js';
import { useBrowserLayoutEffect } from '../../../hooks/common/useBrowserLayoutEffect.js';
import { Button } from '../Button.js';
import { clockText } from '../Hud.js';
import { icons } from '../icons.js';
import { useLateShell } from '../useLateShell.js';

interface TransportProps {
  theatre: Theatre;
  viewing: Viewing;
  /** The button that leaves the replay. */
  children: ReactNode;
}

const AGAIN_ICON = 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14';

/** The bar under a replay: play and pause, the seek bar and the speed. */
export function Transport({ theatre, viewing, children }: TransportProps): ReactElement {
  const { root, config, text } = useLateShell();
  const { isSettled, isPlaying, isFinished, speed, notch, notches } = viewing;
  const [elapsed, total] = [viewing.seconds, viewing.totalSeconds].map((count) =>
    clockText(count, text),
  );
  const toggle = text(isPlaying ? 'pause' : 'play');
  const icon = isFinished ? AGAIN_ICON : icons[isPlaying ? 'pause' : 'startDemo'];
  const times = `${speed < 1 ? '½' : text(speed)}×`;

  useBrowserLayoutEffect(() => {
    const letGo = (): void => theatre.setScrubbing(false);
    return listen(root.ownerDocument, { pointerup: letGo, pointercancel: letGo }, true);
  }, [root, theatre]);

  return (
    <div
      className="coinop-transport"
      role="group"
      aria-label={text('replay')}
      aria-busy={!isSettled}
    >
      <Button
        label="play"
        className="coinop-primary"
        aria-label={toggle}
        title={toggle}
        disabled={config.paused}
        onPress={theatre.togglePlaying}
        stays
      >
        <Icon path={icon as string} />
      </Button>
      <input
        type="range"
        aria-label={text('seek')}
        aria-valuetext={`${elapsed} / ${total}`}
        aria-disabled={!isSettled || undefined}
        max={notches}
        value={notch}
        style={{ '--_full': notch / notches } as CSSProperties}
        onPointerDown={() => theatre.setScrubbing(true)}
        // React's own event skips a change that a gamepad makes.
        onChange={() => {}}
        onInput={({ currentTarget }) => theatre.seekTo(Number(currentTarget.value) / notches)}
      />
      <p aria-hidden>
        <span>{elapsed}</span>
        <span>{` / ${total}`}</span>
      </p>
      <Button
        label="speed"
        aria-label={`${text('speed')}: ${times}`}
        title={text('speed')}
        onPress={() => theatre.changeSpeed(1, true)}
        stays
      >
        {times}
      </Button>
      {children}
    </div>
  );
}
