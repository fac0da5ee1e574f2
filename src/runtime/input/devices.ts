import { listen, stopAll } from '../listen.js';
import { FrameLoop } from '../loop.js';
import type { Session } from '../session/session.js';
import type { Menus } from './controls.js';
import { createPoll } from './gamepad.js';
import type { Input } from './input.js';
import { listenToKeys } from './keyboard.js';
import { connectedPads } from './pads.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Connects the keyboard and the gamepad to a root, and notices which device was used last. */
export class Devices {
  latest: Device;
  readonly disconnect: () => void;
  readonly #session: Session;
  readonly #padLoop = new FrameLoop({});
  readonly #startPoll: () => void;
  #hasFocus = false;

  constructor(root: HTMLElement, menus: Menus, session: Session, input: Input, latest?: Device) {
    const isCoarse = globalThis.matchMedia?.('(pointer: coarse)')?.matches;
    this.latest = latest ?? (isCoarse ? 'touch' : 'keyboard');
    this.#session = session;
    this.#startPoll = () => {
      const poll = createPoll(session, input, menus);
      this.#padLoop.work = { render: () => poll() && this.#use('gamepad') };
    };
    this.disconnect = stopAll(
      listenToKeys(root, session, input, menus),
      listen(
        root,
        {
          keydown: ({ target }) => target === root && this.#use('keyboard'),
          // Not on the way down, which would move the buttons under the finger.
          click: (event) => {
            const isMouse = (event as PointerEvent).pointerType === 'mouse';
            if (isMouse && !session.isLive) this.#use('keyboard');
          },
          pointerup: ({ pointerType }) => /touch|pen/.test(pointerType) && this.#use('touch'),
        },
        true,
      ),
      listen(window, {
        gamepadconnected: () => this.#checkPads(),
        gamepaddisconnected: () => {
          if (this.#hasFocus) session.pause('player');
          this.#checkPads();
        },
      }),
      () => this.#padLoop.setRunning(false),
    );
  }

  settle(hasFocus: boolean): void {
    if (hasFocus === this.#hasFocus) return;
    this.#hasFocus = hasFocus;
    this.#checkPads();
  }

  /** Polls only while this game has focus and a pad is connected. */
  #checkPads(): void {
    const shouldPoll = this.#hasFocus && connectedPads().length > 0;
    if (shouldPoll) this.#startPoll();
    this.#padLoop.setRunning(shouldPoll);
  }

  #use(device: Device): void {
    if (device === this.latest) return;
    this.latest = device;
    this.#session.transactions.run();
  }
}
