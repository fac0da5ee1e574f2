import { directionOf, type Direction, type Point } from '../math.js';
import type { Session } from '../session/session.js';
import { PAD } from './controls.js';
import type { Input } from './input.js';
import { moveFocus, pressFocused } from './menus.js';

const DEAD_ZONE = 0.25;
/** A stick presses a direction past the first tilt, and lets go below the second. */
const PRESS_TILT = 0.55;
const RELEASE_TILT = 0.35;
/** Sticks are rounded to this many steps, so that a trembling thumb sends few actions. */
const STICK_STEPS = 16;
const DPAD: Record<number, Direction> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };

interface PadState {
  /** Button numbers, and the directions of the d-pad and the left stick. */
  down: (number | Direction)[];
  leftStick: Point;
  rightStick: Point;
}

/** Wheels, pedals and throttles have no standard mapping, and rest with their axes off centre. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad =>
      Boolean(pad?.connected && pad.mapping !== ''),
    );
  } catch {
    // There is no Gamepad API, or a permissions policy forbids it.
    return [];
  }
}

function readStick(pads: Gamepad[], firstAxis: number): Point {
  const round = (tilt: number): number => Math.round(tilt * STICK_STEPS) / STICK_STEPS || 0;
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    if (Math.hypot(x, y) > DEAD_ZONE) return { x: round(x), y: round(y) };
  }
  return { x: 0, y: 0 };
}

/** Reads all connected pads as one. */
function readPads(before: PadState | null): PadState {
  const pads = connectedPads();
  const down = pads.flatMap(({ buttons }) =>
    buttons.flatMap(({ pressed }, index) => (pressed ? [DPAD[index] ?? index] : [])),
  );
  const leftStick = readStick(pads, 0);
  const direction = directionOf(leftStick.x, leftStick.y);
  const needed = before?.down.includes(direction) ? RELEASE_TILT : PRESS_TILT;
  if (Math.hypot(leftStick.x, leftStick.y) > needed) down.push(direction);
  return { down, leftStick, rightStick: readStick(pads, 2) };
}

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

/** Returns the function to call on each frame. That returns whether a button was pressed. */
export function createPoll(root: HTMLElement, session: Session, input: Input): () => boolean {
  let last: PadState | null = null;
  return () => {
    const before = last;
    const now = (last = readPads(before));
    // A button that was down before polling began was meant for something else.
    if (!before) return false;
    for (const button of before.down)
      if (!now.down.includes(button)) input.release(`pad ${button}`);
    if (input.isLive) input.tilt(now.leftStick, now.rightStick);
    const pressed = now.down.filter((button) => !before.down.includes(button));
    for (const button of pressed) pressPad(root, session, input, button);
    return pressed.length > 0;
  };
}
