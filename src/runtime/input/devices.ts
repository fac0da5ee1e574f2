import { listen, stopAll } from '../listen.js';
import { FrameLoop } from '../loop.js';
import type { Session } from '../session/session.js';
import type { Menus } from './controls.js';
import type { Input } from './input.js';
import { listenToKeys } from './keyboard.js';
import { connectedPads, type PadReading, type Poll } from './pads.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

export interface Devices {
  /** Returns the device that was used last. */
  settle(hasFocus: boolean): Device;
  disconnect(): void;
}

/** A press is kept for this long while the gamepad's code loads. */
const MAX_UNHEARD_FRAMES = 120;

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

  function switchTo(device: Device): void {
    if (device === latest) return;
    latest = device;
    session.transact();
  }

  /** Few visitors have a pad, so its code waits for one. It is polled only while this game has focus. */
  function checkPads(): void {
    const hasPad = connectedPads().length > 0;
    padLoop.setRunning(hasPad && Boolean(isFocused));
    if (!hasPad) return;
    let poll: Poll | undefined;
    let unheard: PadReading[][] = [];
    padLoop.work = {
      render() {
        unheard = [...unheard.slice(-MAX_UNHEARD_FRAMES), connectedPads()];
        if (!poll) return;
        for (const pads of unheard.splice(0)) if (poll(pads)) switchTo('gamepad');
      },
    };
    import('./gamepad.js').then(
      ({ createPoll }) => (poll = createPoll(root, menus, session, input)),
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
          if (isFocused) session.pause('player');
          checkPads();
        },
      }),
      () => padLoop.setRunning(false),
    ),
  };
}
