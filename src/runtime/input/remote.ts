import { isDirection } from '../../engine/math.js';
import { oneOf } from '../../engine/specs.js';
import type { Session } from '../session/session.js';
import type { Input } from './input.js';

/** The ref's `press`, for a page that has game buttons of its own. */
export interface Remote {
  press(control: string, isDown?: boolean): void;
  /** Call after each step. */
  step(): void;
  /** Hears each press, and with no control each release. */
  onPress?: (control?: string) => void;
}

/** In a game that walks while a direction is held, a tap lasts about as long as one on a key. */
const TAP_STEPS = 8;

export function createRemote(session: Session, input: Input): Remote {
  const stepsLeft = new Map<string, number>();
  const remote: Remote = {
    press(given, isDown) {
      const { parse, allowed } = oneOf(Object.keys(session.config.keys));
      const control = parse(given);
      if (!control) return session.reportProblem('props', `press("${given}") needs ${allowed}.`);
      const source = `button of the host ${control}`;
      remote.onPress?.(isDown === false ? undefined : control);
      stepsLeft.delete(source);
      if (isDown !== false) input.press(control, source);
      if (isDown === true) return;
      const walks = session.isLive && input.controller.onHold && isDirection(control);
      if (walks && isDown !== false) stepsLeft.set(source, TAP_STEPS);
      else input.release(source);
    },
    step() {
      for (const [source, steps] of stepsLeft) {
        if (steps > 1) stepsLeft.set(source, steps - 1);
        else if (stepsLeft.delete(source)) input.release(source);
      }
    },
  };
  return remote;
}
