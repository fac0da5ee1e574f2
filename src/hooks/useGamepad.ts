import { useEffect, useMemo } from 'react';
import { connectedPads, createPoll } from '../engine/input/gamepad.js';
import type { Input } from '../engine/input/input.js';
import { listen } from '../engine/listen.js';
import type { Session } from '../engine/session/session.js';
import { useGameLoop } from './useGameLoop.js';
import { useSteadyState } from './useSteadyState.js';

/** Polls only while this game has focus and a pad is connected. */
export function useGamepad(
  root: HTMLElement,
  session: Session,
  input: Input,
  hasFocus: boolean,
  onUse: () => void,
): void {
  const [isPolling, setPolling] = useSteadyState(false);

  useEffect(() => {
    const check = (): void => setPolling(hasFocus && connectedPads().length > 0);
    check();
    return listen(window, {
      gamepadconnected: check,
      gamepaddisconnected() {
        if (hasFocus) session.pause('player');
        check();
      },
    });
  }, [session, hasFocus, setPolling]);

  const poll = useMemo(
    () => (isPolling ? createPoll(root, session, input) : null),
    [root, session, input, isPolling],
  );
  useGameLoop({ running: isPolling, render: () => poll?.() && onUse() });
}
