import { clamp, DIRECTIONS, directionOf, VECTORS, type Direction, type Point } from '../math.js';
import type { Attempt } from '../session/attempt.js';
import type { Session } from '../session/session.js';
import type { Controller, Pointer } from './controls.js';

/** In CSS px. */
const SWIPE_DISTANCE = 18;
/** Presses this close together, from the end of a run, are mashing, for at most the longer time. */
const MASH_GAP_MS = 600;
const MASH_LIMIT_MS = 2500;
const STILL: Point = { x: 0, y: 0 };

interface Contact {
  last: Pointer;
  /** Where the current swipe began; `null` while a mouse only hovers. */
  origin: Point | null;
  swiped?: Direction;
}

/** Gathers every device into one stream for the game's controller, and knows what is held. */
export class Input {
  readonly #session: Session;
  /** From the key or button that is down to the control it pressed. */
  readonly #held = new Map<string, string>();
  readonly #contacts = new Map<number, Contact>();
  readonly #sent = { steer: STILL, aim: STILL };
  #stick = STILL;
  #mashedAt = -Infinity;
  #pointerDownAt = -Infinity;
  #current: { attempt: Attempt; controller: Controller } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get isLive(): boolean {
    return this.#session.snapshot.isLive;
  }

  get #controller(): Controller {
    const session = this.#session;
    const { attempt } = session;
    if (this.#current?.attempt !== attempt) {
      // A controller that answers late must not reach a newer run.
      const send = (action: unknown): void => {
        if (session.attempt === attempt) session.send(action);
      };
      const controller = session.game.controls.create(send, attempt.run.state, session.report);
      this.#current = { attempt, controller };
      this.#sent.steer = this.#sent.aim = STILL;
    }
    return this.#current.controller;
  }

  /** Call on a press. True if it was meant for the run that has just ended, not for the result. */
  isMashing(device: 'key' | 'pointer'): boolean {
    const { state, changedAt } = this.#session;
    const now = performance.now();
    const wasClicking = changedAt - this.#pointerDownAt < MASH_LIMIT_MS;
    const isMashing =
      state === 'over' &&
      (device === 'key' || wasClicking) &&
      now - Math.max(changedAt, this.#mashedAt) < MASH_GAP_MS &&
      now - changedAt < MASH_LIMIT_MS;
    if (isMashing) this.#mashedAt = now;
    return isMashing;
  }

  press(control: string, source: string): void {
    const session = this.#session;
    if (control === 'restart') return session.askForNewGame();
    if (control === 'music') return session.changeSettings({ music: !session.settings.music });
    if (control === 'pause') {
      return session.state === 'playing' ? session.pause('player') : session.resume('player');
    }
    this.#pointerDownAt = source.startsWith('button') ? performance.now() : -Infinity;
    this.#held.set(source, control);
    this.#controller.press?.(control);
    this.#steer();
  }

  release(source: string): void {
    const control = this.#held.get(source);
    if (control === undefined) return;
    this.#held.delete(source);
    if (![...this.#held.values()].includes(control)) this.#controller.release?.(control);
    this.#steer();
  }

  releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source);
    for (const { last } of this.#contacts.values()) this.pointer({ ...last, phase: 'leave' });
    this.tilt(STILL, STILL);
  }

  tilt(leftStick: Point, rightStick: Point): void {
    this.#stick = leftStick;
    this.#steer();
    this.#sendVector('aim', rightStick);
  }

  pointer(pointer: Pointer): void {
    const controller = this.#controller;
    const { id, phase } = pointer;
    const contact = this.#contacts.get(id) ?? { last: pointer, origin: null };
    contact.last = pointer;
    if (phase === 'leave') this.#contacts.delete(id);
    else this.#contacts.set(id, contact);
    if (phase === 'down') this.#pointerDownAt = performance.now();
    controller.pointer?.(pointer);

    if (phase === 'down') Object.assign(contact, { origin: pointer, swiped: undefined });
    else if (phase !== 'leave') this.#followSwipe(contact, controller);
    if (phase === 'up') {
      if (contact.origin && !contact.swiped) controller.tap?.(pointer);
      contact.origin = null;
    }
  }

  #followSwipe(contact: Contact, controller: Controller): void {
    const { origin, last, swiped } = contact;
    if (!origin || (swiped && !controller.chainsSwipes)) return;
    const x = last.x - origin.x;
    const y = last.y - origin.y;
    if (Math.hypot(x, y) < SWIPE_DISTANCE * last.unitsPerPixel) return;
    contact.origin = last;
    contact.swiped = directionOf(x, y);
    if (contact.swiped !== swiped) controller.swipe?.(contact.swiped);
  }

  #steer(): void {
    const held = [...this.#held.values()];
    let { x, y } = this.#stick;
    // A tilted stick also presses a direction, which must not count a second time.
    for (const direction of x || y ? [] : DIRECTIONS) {
      if (!held.includes(direction)) continue;
      x += VECTORS[direction].x;
      y += VECTORS[direction].y;
    }
    this.#sendVector('steer', { x: clamp(x, -1, 1), y: clamp(y, -1, 1) });
  }

  #sendVector(kind: 'steer' | 'aim', vector: Point): void {
    const controller = this.#controller;
    if (vector.x === this.#sent[kind].x && vector.y === this.#sent[kind].y) return;
    this.#sent[kind] = vector;
    controller[kind]?.(vector);
  }
}
