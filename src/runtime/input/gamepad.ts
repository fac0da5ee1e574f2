import { fromTilt, toTilt } from '../../engine/tilt.js';
import { directionOf, type Direction, type Point } from '../../engine/math.js';
import type { Session } from '../session/session.js';
import { PAD, type Menus } from './controls.js';
import type { Input } from './input.js';
import { moveFocus, pressFocused } from './padMenus.js';
import type { PadReading, Poll } from './pads.js';

const DEAD_ZONE = 0.25;
/** A stick presses a direction past the first tilt, and lets go below the second. */
const PRESS_TILT = 0.55;
const RELEASE_TILT = 0.35;
const DPAD: Record<number, Direction> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };

interface PadState {
  /** Button numbers, and the directions of the d-pad and the left stick. */
  down: (number | Direction)[];
  leftStick: Point;
  rightStick: Point;
}

function readStick(pads: PadReading[], firstAxis: number): Point {
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    if (Math.hypot(x, y) > DEAD_ZONE) return fromTilt(toTilt({ x, y }));
  }
  return { x: 0, y: 0 };
}

/** Reads all connected pads as one. */
function readPads(pads: PadReading[], before: PadState | null): PadState {
  const down = pads.flatMap(({ buttons }) =>
    buttons.flatMap((pressed, index) => (pressed ? [DPAD[index] ?? index] : [])),
  );
  const leftStick = readStick(pads, 0);
  const direction = directionOf(leftStick.x, leftStick.y);
  const needed = before?.down.includes(direction) ? RELEASE_TILT : PRESS_TILT;
  if (Math.hypot(leftStick.x, leftStick.y) > needed) down.push(direction);
  return { down, leftStick, rightStick: readStick(pads, 2) };
}

export function createPoll(root: HTMLElement, menus: Menus, session: Session, input: Input): Poll {
  function pressPad(button: number | Direction): void {
    const source = `pad ${button}`;
    const direction = typeof button === 'string' ? button : undefined;
    if (input.isMashing('key')) return;
    if (button === PAD.start && session.isMidRun) input.press('pause', source);
    else if (session.isLive) {
      const [control = direction] =
        Object.entries(session.game.controls ?? {}).find(([, { pad }]) =>
          pad?.some((index) => (DPAD[index] ?? index) === button),
        ) ?? [];
      if (control) input.press(control, source);
    } else if (direction) moveFocus(root, menus, direction);
    else if (button === PAD.a || button === PAD.start) pressFocused(root, menus);
  }

  let last: PadState | null = null;
  return (pads) => {
    const before = last;
    const now = readPads(pads, before);
    last = now;
    // A button that was down before polling began was meant for something else.
    if (!before) return false;
    for (const button of before.down) {
      if (!now.down.includes(button)) input.release(`pad ${button}`);
    }
    if (session.isLive) input.tilt([now.leftStick, now.rightStick]);
    const pressed = now.down.filter((button) => !before.down.includes(button));
    for (const button of pressed) pressPad(button);
    return pressed.length > 0;
  };
}
