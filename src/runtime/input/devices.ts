import { listen, stopAll } from '../listen.js';
import { FrameLoop } from '../loop.js';
import type { Session } from '../session/session.js';
import type { Menus } from './controls.js';
import type { Input } from './input.js';
import { listenToKeys } from './keyboard.js';
import { connectedPads } from './pads.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

export interface Devices {
  /** Returns the device that was used last. */
  settle(hasFocus: boolean): Device;
  disconnect(): void;
}

function likeliestDevice(): Device {
  return globalThis.matchMedia?.('(pointer: coarse)')?.matches ? 'touch' : 'keyboard';
}

/** Connects the keyboard and the gamepad to a root. */
export function connectDevices(
  root: HTMLElement,
  menus: Menus,
  session: Session,
  input: Input,
  latest = likeliestDevice(),
): Devices {
  const padLoop = new FrameLoop({});
  let isFocused: boolean | undefined;

  function use(device: Device): void {
    if (device === latest) return;
    latest = device;
    session.transact();
  }

  /** Few visitors have a pad, so its code waits for one. It is polled only while this game has focus. */
  function checkPads(): void {
    const hasPad = connectedPads().length > 0;
    padLoop.setRunning(hasPad && Boolean(isFocused));
    padLoop.work = {};
    if (!hasPad) return;
    import('./gamepad.js').then(
      ({ createPoll }) => {
        const poll = createPoll(root, menus, session, input);
        padLoop.work = { render: () => poll() && use('gamepad') };
      },
      (cause: unknown) =>
        session.reportProblem('render', 'The gamepad could not be loaded.', cause),
    );
  }

  return {
    settle(hasFocus) {
      if (hasFocus !== isFocused) {
        isFocused = hasFocus;
        checkPads();
      }
      return latest;
    },
    disconnect: stopAll(
      listenToKeys(root, menus, session, input),
      listen(
        root,
        {
          keydown: ({ target }) => target === root && use('keyboard'),
          // Not on the way down, which would move the buttons under the finger.
          click(event) {
            if ((event as PointerEvent).pointerType === 'mouse' && !session.isLive) use('keyboard');
          },
          pointerup: ({ pointerType }) => /touch|pen/.test(pointerType) && use('touch'),
        },
        true,
      ),
      listen(window, {
        gamepadconnected: checkPads,
        gamepaddisconnected() {
          if (isFocused) session.pause('player');
          checkPads();
        },
      }),
      () => padLoop.setRunning(false),
    ),
  };
}
