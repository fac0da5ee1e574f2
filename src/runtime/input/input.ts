import { isDirection, type Point } from '../../engine/math.js';
import type { Attempt } from '../session/attempt.js';
import type { NewGameQuestion } from '../session/newGame.js';
import type { Session } from '../session/session.js';
import { guard } from '../session/transactions.js';
import type { Controller, Pointer, Sticks } from './controls.js';
import { followPointer, type Contact } from './gestures.js';

/** Presses this close together, from the end of a run, are mashing, for at most the longer time. */
const MASH_GAP_MS = 600;
const MASH_LIMIT_MS = 2500;

type Message = (controller: Controller) => void;

/** Gathers every device into one stream for the game's controller, and knows what is held. */
export class Input {
  controller: Controller = {};
  /** Hears each action that the player's controls send. */
  onAction: ((action: { type: string }) => void) | undefined;
  readonly #session: Session;
  readonly #question: NewGameQuestion;
  readonly #contacts = new Map<number, Contact>();
  readonly #onPreview: () => void;
  /** From each key or button that is down to its control, whether play is live or not. */
  readonly #down = new Map<string, string>();
  /** Those of them that the controller takes as held. */
  readonly #held = new Map<string, string>();
  /** The latest movement of each pointer, and of the sticks, that the controller has yet to hear. */
  readonly #untold = new Map<unknown, Message>();
  #sticks: Sticks | undefined;
  #mashedAt = -Infinity;
  /** The screen that the player has shown that they can see. */
  #calmOn = -1;
  #pointerDownAt = -Infinity;
  #attempt: Attempt | undefined;
  #wasLive = false;

  /** `onPreview` hears of a control that is used on the title screen. */
  constructor(session: Session, question: NewGameQuestion, onPreview: () => void) {
    this.#session = session;
    this.#question = question;
    this.#onPreview = onPreview;
  }

  /**
   * Lets go of everything when play stops, takes up what is still down when it goes on, and gives
   * each run a controller of its own.
   */
  settle(): void {
    const session = this.#session;
    const { attempt, isLive } = session;
    if (isLive === this.#wasLive && attempt === this.#attempt) return;
    this.#wasLive = isLive;
    this.#letGoOfAll();
    if (attempt !== this.#attempt) {
      // A controller that answers late must not reach a newer run.
      const send = (action: { type: string }): void => {
        if (session.attempt !== attempt) return;
        this.onAction?.(action);
        session.send(action);
      };
      this.#attempt = attempt;
      this.controller = attempt.game.input(send, attempt.run.state, session.reportProblem);
    }
    for (const [source, control] of this.#down) this.hold(control, source);
  }

  /** Call on a press. True if it was meant for the run that has just stopped, not for the menu. */
  isMashing(device: 'key' | 'pointer'): boolean {
    const { state, changedAt, isLive, screenCount } = this.#session;
    const now = performance.now();
    const wasClicking = changedAt - this.#pointerDownAt < MASH_LIMIT_MS;
    const hasStopped = state === 'over' || (state === 'playing' && !isLive);
    const isMashing =
      screenCount !== this.#calmOn &&
      (device === 'key' ? state === 'over' : hasStopped && wasClicking) &&
      now - Math.max(changedAt, this.#mashedAt) < MASH_GAP_MS &&
      now - changedAt < MASH_LIMIT_MS;
    if (isMashing) this.#mashedAt = now;
    return isMashing;
  }

  /** Call for a press that can only be meant for the screen on show, after which none is mashing. */
  readonly calmDown = (): void => {
    this.#calmOn = this.#session.screenCount;
  };

  /** A fresh press. Returns whether the control has a use now. */
  press(control: string, source: string): boolean {
    const session = this.#session;
    const { lineup, state } = session;
    if (session.watched) return false;
    if (control === 'restart') this.#question.ask();
    else if (control === 'music') lineup.changeSettings({ music: !lineup.settings.music });
    else if (control === 'pause') {
      if (state === 'playing') session.pause('player');
      else session.resume('player');
      return session.isMidRun;
    } else {
      const isPreview = state === 'ready' && control === session.attempt.beforeStart;
      if (!isPreview) this.#wake();
      this.#down.set(source, control);
      if (isPreview && !session.config.paused) this.#onPreview();
      else if (!session.isLive) return false;
      this.#pointerDownAt = source.startsWith('button') ? performance.now() : -Infinity;
      this.#take(control, source, true);
    }
    return true;
  }

  /** For what was already down. It walks or keeps casting, but makes no hop and no swing. */
  hold(control: string, source: string): void {
    this.#down.set(source, control);
    const lasts = !this.#isOwn(control) || this.controller.lasts?.(control);
    if (lasts && this.#session.isLive && !this.#held.has(source)) this.#take(control, source);
  }

  readonly release = (source: string): void => {
    this.#down.delete(source);
    this.#letGo(source);
  };

  /** For when releases may go unheard. */
  readonly releaseAll = (): void => {
    this.#down.clear();
    this.#letGoOfAll();
  };

  tilt(sticks: Sticks | undefined): void {
    this.#sticks = sticks;
    this.#tellHeld(sticks && 'sticks');
  }

  pointer(pointer: Pointer): void {
    if (pointer.phase === 'down') {
      this.#wake();
      this.#pointerDownAt = performance.now();
    }
    if (this.#session.isWaiting && pointer.phase !== 'leave') return;
    this.#tell(
      (controller) => followPointer(this.#contacts, pointer, controller),
      pointer.phase === 'move' && `${pointer.id}`,
    );
  }

  /** Call before a step that has room for movements. It costs them no time, since only a step acts. */
  catchUp(): void {
    for (const [key, message] of this.#untold) {
      this.#untold.delete(key);
      guard(this.#session.transact, () => message(this.controller));
    }
  }

  tap(point: Point): void {
    for (const phase of ['down', 'up', 'leave'] as const) {
      this.pointer({ ...point, phase, id: -1, isTouch: true, unitsPerPixel: 1 });
    }
  }

  #wake(): void {
    if (this.#session.isWaiting) this.#session.start('player');
  }

  #take(control: string, source: string, isFresh?: boolean): void {
    this.#held.set(source, control);
    this.#tell((controller) => {
      if (this.#isOwn(control)) controller.press?.(control);
      else if (isFresh && isDirection(control)) controller.direction?.(control);
    });
    this.#tellHeld();
  }

  #letGo(source: string): void {
    const control = this.#held.get(source);
    if (control === undefined) return;
    this.#held.delete(source);
    if (this.#isOwn(control) && ![...this.#held.values()].includes(control)) {
      this.#tell((controller) => controller.release?.(control));
    }
    this.#tellHeld();
  }

  #letGoOfAll(): void {
    for (const source of this.#held.keys()) this.#letGo(source);
    for (const { last } of this.#contacts.values()) this.pointer({ ...last, phase: 'leave' });
    this.tilt(undefined);
  }

  #isOwn(control: string): boolean {
    return Boolean(this.#session.game.controls?.[control]);
  }

  /** In real time, the news of a `mover` waits for a step or a press, and its next takes its place. */
  #tell(message: Message, mover?: string | false): void {
    this.#untold.set(mover || message, message);
    if (!mover || !this.#session.isRealTime) this.catchUp();
  }

  #tellHeld(mover?: string): void {
    this.#tell((controller) => controller.onHold?.([...this.#held.values()], this.#sticks), mover);
  }
}
