import type { LoopWork } from '../loop.js';
import type { Session } from '../session/session.js';
import type { Device, Menus } from './controls.js';
import * as PAD from './padButtons.js';
import type { Input } from './input.js';
import { isConfirm, moveFocus, pressFocused } from './padMenus.js';
import { connectedPads, type PadReading } from './pads.js';
import { DPAD, readPads, type PadButton, type PadState } from './padState.js';

/** A press is kept for this long while this code loads. */
const MAX_UNHEARD_FRAMES = 120;

const sourceOf = (button: PadButton): string => `pad ${button}`;

/** The work of each frame. `unheard` has the readings of those that passed while this was loading. */
export function createPoll(
  root: HTMLElement,
  menus: Menus,
  session: Session,
  input: Input,
  unheard: PadReading[][],
  switchTo: (device: Device) => void,
): LoopWork {
  /** Presses that were made in play. The A that chose Resume must not go on to cast. */
  const meantForPlay = new Set<PadButton>();
  let last: PadState | null = null;

  function controlOf(button: PadButton): string | undefined {
    const [control] =
      Object.entries(session.game.controls ?? {}).find(([, { pad }]) =>
        pad?.some((index) => (DPAD[index] ?? index) === button),
      ) ?? [];
    if (control && session.config.removedControls.includes(control)) return undefined;
    return control ?? (typeof button === 'string' ? button : undefined);
  }

  function press(button: PadButton): void {
    const control = controlOf(button);
    if (input.isMashing('key')) return;
    const isHosts = menus.isHosts?.(root);
    if (session.isWaiting && isConfirm(button)) session.start('player');
    else if (session.isWaiting && control) input.press(control, sourceOf(button));
    else if (button === PAD.start && session.isMidRun && !isHosts)
      input.press('pause', sourceOf(button));
    else if (!session.isLive && typeof button === 'string') moveFocus(root, menus, button);
    else if (!session.isLive && isConfirm(button)) pressFocused(root, menus);
    else if (control) {
      meantForPlay.add(button);
      input.press(control, sourceOf(button));
    }
  }

  function poll(pads: PadReading[]): void {
    const before = last;
    const { down, pressed, leftStick, rightStick } = (last = readPads(pads, before));
    for (const button of before?.down ?? []) {
      if (down.includes(button)) continue;
      meantForPlay.delete(button);
      input.release(sourceOf(button));
    }
    if (session.isLive) input.tilt([leftStick, rightStick]);
    // A game that is steered hears the stick itself. Its presses would only fill the replay.
    const isSteered = session.isLive && input.controller.onHold && (leftStick.x || leftStick.y);
    for (const button of down) {
      const control = controlOf(button);
      if (isSteered && control === button) continue;
      if (pressed.includes(button)) press(button);
      else if (control && (!isConfirm(button) || meantForPlay.has(button))) {
        input.hold(control, sourceOf(button));
      }
    }
    if (pressed.length > 0) switchTo('gamepad');
  }

  return {
    render() {
      for (const pads of [...unheard.splice(0).slice(-MAX_UNHEARD_FRAMES), connectedPads()]) {
        poll(pads);
      }
    },
  };
}
