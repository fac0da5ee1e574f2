import { listen, stopAll } from '../listen.js';
import { createFrameLoop } from '../loop.js';
import { connectedPads, type PadReading } from './pads.js';
import type { Rig } from './rig.js';

export interface PadWatch {
  settle(hasFocus: boolean): void;
  disconnect(): void;
}

/** Few visitors have a pad, so its code waits for one. It is polled only while this game has focus. */
export function watchPads(...[root, menus, session, input, switchTo]: Rig): PadWatch {
  const padLoop = createFrameLoop({});
  let isFocused = false;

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
      if (hasFocus === isFocused) return;
      isFocused = hasFocus;
      checkPads();
    },
    disconnect: stopAll(
      listen(window, {
        gamepadconnected: checkPads,
        gamepaddisconnected() {
          input.releaseAll();
          if (isFocused) session.pause('player');
          checkPads();
        },
      }),
      () => padLoop.setRunning(false),
    ),
  };
}
