import { isDirection } from '../../engine/math.js';
import type { Attempt } from '../session/attempt.js';
import type { NewGameQuestion } from '../session/newGame.js';
import type { Session } from '../session/session.js';
import { guard } from '../session/transactions.js';
import type { Controller, Pointer, Sticks } from './controls.js';
import { followPointer, type Contact } from './gestures.js';

/** Presses this close together, from the end of a run, are mashing, for at most the longer time. */
const MASH_GAP_MS = 600;
const MASH_LIMIT_MS = 2500;

/** Gathers every device into one stream for the game's controller, and knows what is held. */
export class Input {
  controller: Controller = {};
  readonly #session: Session;
  readonly #question: NewGameQuestion;
  readonly #contacts = new Map<number, Contact>();
  /** From the key or button that is down to the control it pressed. */
  readonly #held = new Map<string, string>();
  #sticks: Sticks | undefined;
  #mashedAt = -Infinity;
  #pointerDownAt = -Infinity;
  #attempt: Attempt | undefined;
  #wasLive = false;

  constructor(session: Session, question: NewGameQuestion) {
    this.#session = session;
    this.#question = question;
  }

  /** Lets go of everything when play stops, and gives each run a controller of its own. */
  settle(): void {
    const session = this.#session;
    const { attempt, isLive } = session;
    const hasStopped = this.#wasLive && !isLive;
    this.#wasLive = isLive;
    if (hasStopped) this.releaseAll();
    if (attempt === this.#attempt) return;

    // A controller that answers late must not reach a newer run.
    const send = (action: { type: string }): void => {
      if (session.attempt === attempt) session.send(action);
    };
    this.#attempt = attempt;
    this.controller = attempt.game.input(send, attempt.run.state, session.reportProblem);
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
    const { lineup, state } = session;
    if (control === 'restart') return this.#question.ask();
    if (control === 'music') return lineup.changeSettings({ music: !lineup.settings.music });
    if (control === 'pause') {
      return state === 'playing' ? session.pause('player') : session.resume('player');
    }
    this.#pointerDownAt = source.startsWith('button') ? performance.now() : -Infinity;
    this.#held.set(source, control);
    this.#tell((controller) => {
      if (this.#isOwn(control)) controller.press?.(control);
      else if (isDirection(control)) controller.direction?.(control);
    });
    this.#tellHeld();
  }

  release(source: string): void {
    const control = this.#held.get(source);
    if (control === undefined) return;
    this.#held.delete(source);
    if (this.#isOwn(control) && ![...this.#held.values()].includes(control)) {
      this.#tell((controller) => controller.release?.(control));
    }
    this.#tellHeld();
  }

  releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source);
    for (const { last } of this.#contacts.values()) this.pointer({ ...last, phase: 'leave' });
    this.tilt(undefined);
  }

  tilt(sticks: Sticks | undefined): void {
    this.#sticks = sticks;
    this.#tellHeld();
  }

  pointer(pointer: Pointer): void {
    if (pointer.phase === 'down') this.#pointerDownAt = performance.now();
    this.#tell((controller) => followPointer(this.#contacts, pointer, controller));
  }

  #isOwn(control: string): boolean {
    return Boolean(this.#session.game.controls?.[control]);
  }

  #tell(message: (controller: Controller) => void): void {
    guard(this.#session.transact, () => message(this.controller));
  }

  #tellHeld(): void {
    this.#tell((controller) => controller.onHold?.([...this.#held.values()], this.#sticks));
  }
}
