import { PAD, type Controls, type Pointer } from '../../engine/input/controls.js';
import { isDirection, magnitude, type Point } from '../../engine/math.js';
import type { Aim, Types } from './types.js';

/** In CSS px: a finger becomes the stick after the first distance, and is at full tilt at the second. */
const STICK_SLACK = 9;
const STICK_REACH = 30;
const STICK_STEPS = 16;

export const controls: Controls<Types> = {
  keys: { fire: ['f', 'j'], special: ['Space'], scroll: ['e', 'k'], newMap: ['b'] },
  pad: {
    fire: [PAD.a, PAD.rt],
    special: [PAD.b, PAD.rb],
    scroll: [PAD.x, PAD.lb, PAD.lt],
    newMap: [PAD.y],
  },
  hasTouchArrows: true,
  cursor: 'crosshair',

  create(send) {
    /** Everything that is held to cast. The one that began last has the say. */
    const aims = new Map<string | number, Aim>();
    /** The first finger down: a tap if it lifts where it landed, and the stick if it moves. */
    let thumb: { id: number; origin: Point; isStick: boolean } | undefined;

    function hold(source: string | number, aim?: Aim): void {
      if (aim) aims.set(source, aim);
      else if (!aims.delete(source)) return;
      send({ type: 'aim', aim: [...aims.values()].at(-1) ?? null });
    }

    function moveThumb(held: NonNullable<typeof thumb>, pointer: Pointer): void {
      const { id, phase, x, y, unitsPerPixel } = pointer;
      if (phase !== 'move') {
        thumb = undefined;
        if (held.isStick) send({ type: 'steer', vector: { x: 0, y: 0 } });
        else if (phase === 'up') {
          hold(id, { point: { x, y } });
          hold(id);
        }
        return;
      }
      const pull = { x: x - held.origin.x, y: y - held.origin.y };
      const length = magnitude(pull.x, pull.y);
      held.isStick ||= length > STICK_SLACK * unitsPerPixel;
      if (!held.isStick) return;

      const reach = STICK_REACH * unitsPerPixel;
      const tilt = (along: number): number =>
        Math.round((along / Math.max(length, reach)) * STICK_STEPS) / STICK_STEPS;
      const vector = { x: tilt(pull.x), y: tilt(pull.y) };
      // The stick floats after a finger that overshoots, so that turning back is quick.
      if (length > reach) {
        held.origin = { x: Math.round(x - vector.x * reach), y: Math.round(y - vector.y * reach) };
      }
      send({ type: 'steer', vector, stick: held.origin });
    }

    return {
      press(control) {
        if (control === 'fire') hold(control, 'nearest');
        else if (!isDirection(control)) send({ type: control });
      },
      release: (control) => hold(control),
      steer: (vector) => send({ type: 'steer', vector }),
      aim: (direction) => hold('stick', direction.x || direction.y ? { direction } : undefined),
      pointer(pointer) {
        const { id, phase, x, y } = pointer;
        if (thumb?.id === id) moveThumb(thumb, pointer);
        else if (phase === 'down' && pointer.isTouch && !thumb) {
          thumb = { id, origin: { x, y }, isStick: false };
        } else if (phase === 'down' || (phase === 'move' && aims.has(id))) {
          hold(id, { point: { x, y } });
        } else hold(id);
      },
    };
  },
};
