import { useEffect, useRef, useState } from 'react';
import { PAD } from '../engine/input/controls.js';
import { connectedPads, readPads, type PadState } from '../engine/input/gamepad.js';
import type { Input } from '../engine/input/input.js';
import { listenToKeys } from '../engine/input/keyboard.js';
import { moveFocus, pressFocused } from '../engine/input/menus.js';
import { listen, stopAll } from '../engine/listen.js';
import type { Direction } from '../engine/math.js';
import type { Session } from '../engine/session/session.js';
import { useGameLoop } from './useGameLoop.js';
import { useBrowserLayoutEffect } from './useLatest.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

function pressPad(
  root: HTMLElement,
  session: Session,
  input: Input,
  button: number | Direction,
): void {
  const source = `pad ${button}`;
  if (input.isMashing('key')) return;
  if (button === PAD.start && session.isMidRun) input.press('pause', source);
  else if (input.isLive) {
    const { pad } = session.game.controls;
    const control =
      typeof button === 'string' ? button : Object.keys(pad).find((c) => pad[c]?.includes(button));
    if (control) input.press(control, source);
  } else if (typeof button === 'string') moveFocus(root, button);
  else if (button === PAD.a || button === PAD.start) pressFocused(root);
}

/** Polls only while this game has focus and a pad is connected. */
function useGamepad(
  root: HTMLElement,
  session: Session,
  input: Input,
  hasFocus: boolean,
  onUse: () => void,
): void {
  const [isPolling, setPolling] = useState(false);
  const last = useRef<PadState | null>(null);

  useEffect(() => {
    const check = (): void => setPolling(hasFocus && connectedPads().length > 0);
    last.current = null;
    check();
    return listen(window, {
      gamepadconnected: check,
      gamepaddisconnected() {
        if (hasFocus) session.pause('player');
        check();
      },
    });
  }, [session, hasFocus]);

  useGameLoop({
    running: isPolling,
    render() {
      const before = last.current;
      const now = (last.current = readPads(before));
      // A button that was down before polling began was meant for something else.
      if (!before) return;
      for (const button of before.down)
        if (!now.down.includes(button)) input.release(`pad ${button}`);
      if (input.isLive) input.tilt(now.leftStick, now.rightStick);
      for (const button of now.down.filter((pressed) => !before.down.includes(pressed))) {
        onUse();
        pressPad(root, session, input, button);
      }
    },
  });
}

/** Connects the keyboard and the gamepad, and returns the device that was used last. */
export function useDevices(
  root: HTMLElement,
  session: Session,
  input: Input,
  hasFocus: boolean,
): Device {
  const [device, setDevice] = useState<Device>(() =>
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
    [root, session, input],
  );
  useGamepad(root, session, input, hasFocus, () => setDevice('gamepad'));

  return device;
}
