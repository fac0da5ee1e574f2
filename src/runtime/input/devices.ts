import { listen, stopAll } from '../listen.js';
import { FrameLoop } from '../loop.js';
import type { Session } from '../session/session.js';
import type { Device, Menus } from './controls.js';
import { keepDrags } from './drags.js';
import type { Input } from './input.js';
import { listenToKeys } from './keyboard.js';
import { connectedPads, type PadReading } from './pads.js';

export type { Device };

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
  let isFocused = false;

  function switchTo(device: Device): void {
    if (device === latest) return;
    latest = device;
    session.transact();
  }

  /** Few visitors have a pad, so its code waits for one. It is polled only while this game has focus. */
  function checkPads(): void {
    const hasPad = connectedPads().length > 0;
    padLoop.setRunning(hasPad && isFocused);
    if (!hasPad) return;
    const unheard: PadReading[][] = [];
    padLoop.work = { render: () => unheard.push(connectedPads()) };
    import('./gamepad.js').then(
      (loaded) =>
        (padLoop.work = loaded.createPoll(root, menus, session, input, unheard, switchTo)),
      (cause: unknown) => {
        padLoop.work = {};
        session.reportProblem('render', 'The gamepad could not be loaded.', cause);
      },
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
      keepDrags(root, session),
      listen(
        root,
        {
          keydown: ({ target }) => target === root && switchTo('keyboard'),
          // Not on the way down, which would move the buttons under the finger.
          click(event) {
            if ((event as PointerEvent).pointerType === 'mouse' && !session.isLive)
              switchTo('keyboard');
          },
          pointerup: ({ pointerType }) => /touch|pen/.test(pointerType) && switchTo('touch'),
        },
        true,
      ),
      listen(window, {
        gamepadconnected: checkPads,
        gamepaddisconnected() {
          input.releaseAll();
          if (isFocused) session.pause('player');
          checkPads();
        },
      }),
      () => padLoop.setRunning(false),
      input.releaseAll,
    ),
  };
}
