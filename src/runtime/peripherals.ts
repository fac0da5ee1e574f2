import { connectSound } from './audio/sound.js';
import { keepDrags } from './input/drags.js';
import { watchPads } from './input/padWatch.js';
import type { Rig } from './input/rig.js';
import { stopAll } from './listen.js';

/** What a game needs only once it has focus or is played, and can be played without. */
export interface Peripherals {
  settle(isSeen: boolean, hasFocus: boolean): void;
  hear(events: { type: string }[]): void;
  disconnect(): void;
}

export function connectPeripherals(...rig: Rig): Peripherals {
  const [root, , session] = rig;
  const sound = connectSound(root, session);
  const pads = watchPads(...rig);
  return {
    settle(isSeen, hasFocus) {
      sound.settle(!isSeen || (session.config.pauseOnBlur && !hasFocus));
      pads.settle(hasFocus);
    },
    hear: sound.hear,
    disconnect: stopAll(sound.disconnect, pads.disconnect, keepDrags(root, session)),
  };
}
