import { directionOf, type Direction, type Point } from '../../engine/math.js';
import type { Controller, Pointer } from './controls.js';

/** In CSS px. */
const SWIPE_DISTANCE = 18;

/** A pointer that is on the playfield. */
export interface Contact {
  last: Pointer;
  /** Where the current swipe began. There is none while a mouse only hovers. */
  origin?: Point;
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

/** Passes a pointer on to a controller, with the swipes and taps that it makes. */
export function followPointer(
  contacts: Map<number, Contact>,
  pointer: Pointer,
  controller: Controller,
): void {
  const { id, phase } = pointer;
  const earlier = phase === 'down' ? { origin: pointer } : contacts.get(id);
  const contact: Contact = { ...earlier, last: pointer };
  if (phase === 'leave') contacts.delete(id);
  else contacts.set(id, contact);
  controller.pointer?.(pointer);

  if (phase !== 'leave') followSwipe(contact, controller);
  if (phase === 'up') {
    if (contact.origin && !contact.swiped) controller.tap?.(pointer);
    contact.origin = undefined;
  }
}
