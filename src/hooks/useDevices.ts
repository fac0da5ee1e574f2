import type { Input } from '../engine/input/input.js';
import { listenToKeys } from '../engine/input/keyboard.js';
import { listen, stopAll } from '../engine/listen.js';
import type { Session } from '../engine/session/session.js';
import { useGamepad } from './useGamepad.js';
import { useBrowserLayoutEffect } from './useLatest.js';
import { useSteadyState } from './useSteadyState.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Connects the keyboard and the gamepad, and returns the device that was used last. */
export function useDevices(
  root: HTMLElement,
  session: Session,
  input: Input,
  hasFocus: boolean,
): Device {
  const [device, setDevice] = useSteadyState<Device>(() =>
    globalThis.matchMedia?.('(pointer: coarse)')?.matches ? 'touch' : 'keyboard',
  );

  useBrowserLayoutEffect(
    () =>
      stopAll(
        listenToKeys(root, session, input),
        listen(
          root,
          {
            keydown: ({ target }) => target === root && setDevice('keyboard'),
            // Not on the way down, which would move the buttons under the finger.
            click(event) {
              if ((event as PointerEvent).pointerType === 'mouse' && !input.isLive) {
                setDevice('keyboard');
              }
            },
            pointerup: ({ pointerType }) => /touch|pen/.test(pointerType) && setDevice('touch'),
          },
          true,
        ),
      ),
    [root, session, input, setDevice],
  );
  useGamepad(root, session, input, hasFocus, () => setDevice('gamepad'));

  return device;
}
