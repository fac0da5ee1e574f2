import { fromTilt, toTilt } from '../../engine/tilt.js';
import { clamp, magnitude, type Point } from '../../engine/math.js';
import type { Game } from '../../runtime/game.js';
import type { Pointer } from '../../runtime/input/controls.js';
import * as PAD from '../../runtime/input/padButtons.js';
import { steering } from '../../runtime/input/steering.js';
import { FARTHEST_POINTER } from './tuning.js';
import type { AimAction, Types } from './types.js';

/** In CSS px: a finger becomes the stick after the first distance, and is at full tilt at the second. */
const STICK_SLACK = 9;
const STICK_REACH = 30;

const bounded = (coordinate: number): number =>
  clamp(Math.round(coordinate), -FARTHEST_POINTER, FARTHEST_POINTER);

const aimAt = ({ x, y }: Point): AimAction => ({ type: 'aimAt', x: bounded(x), y: bounded(y) });

export const controls: Game<Types>['controls'] = {
  fire: { keys: ['f', 'j'], pad: [PAD.a, PAD.rt] },
  special: { keys: ['Space'], pad: [PAD.b, PAD.rb] },
  scroll: { keys: ['e', 'k'], pad: [PAD.x, PAD.lb, PAD.lt] },
  newMap: { keys: ['b'], pad: [PAD.y] },
};

export const input: Game<Types>['input'] = (send) => {
  /** Everything that is held to cast. The one that began last has the say. */
  const aims = new Map<string | number, AimAction>();
  /** The first finger down: a tap if it lifts where it landed, and the stick if it moves. */
  let thumb: { id: number; origin: Point; drag?: Types['action'] } | undefined;
  /** What the keys, the arrows or a gamepad ask for. While they walk, a finger only casts. */
  let walk: Point = { x: 0, y: 0 };
  let isAutoFiring = false;
  const isWalking = (): boolean => Boolean(walk.x || walk.y);
  const steer = (): void => send((!isWalking() && thumb?.drag) || { type: 'steer', ...walk });

  function hold(source: string | number, aim?: AimAction): void {
    if (aim) aims.set(source, aim);
    else if (!aims.delete(source)) return;
    send([...aims.values()].at(-1) ?? { type: 'stopAiming' });
  }

  function moveThumb(held: NonNullable<typeof thumb>, pointer: Pointer): void {
    const { id, phase, x, y, unitsPerPixel } = pointer;
    if (phase !== 'move') {
      thumb = undefined;
      if (held.drag) steer();
      else if (phase === 'up') {
        hold(id, aimAt(pointer));
        hold(id);
      }
      return;
    }
    const pull = { x: x - held.origin.x, y: y - held.origin.y };
    const length = magnitude(pull.x, pull.y);
    if (!held.drag && length <= STICK_SLACK * unitsPerPixel) return;

    const reach = STICK_REACH * unitsPerPixel;
    const fullPull = Math.max(length, reach);
    const tilt = toTilt({ x: pull.x / fullPull, y: pull.y / fullPull });
    const vector = fromTilt(tilt);
    // The stick floats after a finger that overshoots, so that turning back is quick.
    if (length > reach) held.origin = { x: x - vector.x * reach, y: y - vector.y * reach };
    held.drag = {
      type: 'drag',
      ...tilt,
      fromX: bounded(held.origin.x),
      fromY: bounded(held.origin.y),
    };
    steer();
  }

  return {
    press(control) {
      if (control === 'fire') hold(control, { type: 'aimNearest' });
      else send({ type: control });
    },
    release: (control) => hold(control),
    lasts: (control) => control === 'fire',
    setAutoFire(isOn) {
      if (isOn !== isAutoFiring) send({ type: isOn ? 'startAutoFire' : 'stopAutoFire' });
      isAutoFiring = isOn;
    },
    onHold: steering({
      steer(vector) {
        walk = toTilt(vector);
        steer();
      },
      aim: (vector) =>
        hold('stick', vector.x || vector.y ? { type: 'aimToward', ...toTilt(vector) } : undefined),
    }),
    pointer(pointer) {
      const { id, phase, x, y } = pointer;
      if (thumb?.id === id) moveThumb(thumb, pointer);
      else if (phase === 'down' && pointer.isTouch && !thumb && !isWalking()) {
        thumb = { id, origin: { x, y } };
      } else if (phase === 'down' || (phase === 'move' && aims.has(id))) {
        hold(id, aimAt(pointer));
      } else hold(id);
    },
  };
};
