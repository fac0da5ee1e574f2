import { clamp, directionOf, type Direction, type Point, type Size } from '../../engine/math.js';
import type { Controller, Pointer } from './controls.js';

/** In CSS px. */
const SWIPE_DISTANCE = 18;

interface Contact {
  last: Pointer;
  /** Where the current swipe began; `null` while a mouse only hovers. */
  origin: Point | null;
  swiped?: Direction;
}

function followSwipe(contact: Contact, controller: Controller): void {
  const { origin, last, swiped } = contact;
  if (!origin || (swiped && !controller.chainsSwipes)) return;
  const x = last.x - origin.x;
  const y = last.y - origin.y;
  if (Math.hypot(x, y) < SWIPE_DISTANCE * last.unitsPerPixel) return;
  contact.origin = last;
  contact.swiped = directionOf(x, y);
  if (contact.swiped !== swiped) controller.direction?.(contact.swiped);
}

/** Follows each pointer on the playfield, and finds the swipes and taps that it makes. */
export class Gestures {
  readonly #size: Size;
  readonly #contacts = new Map<number, Contact>();

  constructor(size: Size) {
    this.#size = size;
  }

  follow(pointer: Pointer, controller: Controller): void {
    const { id, phase, x, y } = pointer;
    const { width, height } = this.#size;
    const contact = this.#contacts.get(id) ?? { last: pointer, origin: null };
    contact.last = pointer;
    if (phase === 'leave') this.#contacts.delete(id);
    else this.#contacts.set(id, contact);
    controller.track?.(pointer);
    controller.pointer?.({ phase, x: clamp(x, 0, width), y: clamp(y, 0, height) });

    if (phase === 'down') Object.assign(contact, { origin: pointer, swiped: undefined });
    else if (phase !== 'leave') followSwipe(contact, controller);
    if (phase === 'up') {
      if (contact.origin && !contact.swiped) controller.tap?.(pointer);
      contact.origin = null;
    }
  }

  liftAll(controller: Controller): void {
    for (const { last } of this.#contacts.values()) {
      this.follow({ ...last, phase: 'leave' }, controller);
    }
  }
}
