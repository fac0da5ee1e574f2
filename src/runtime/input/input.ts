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

/** Gathers every device into one stream for the game's controller, and knows what is held. */
export interface Input {
  controller: Controller;
  /** Hears each action that the player's controls send. */
  onAction?: (action: { type: string }) => void;
  /**
   * Lets go of everything when play stops, takes up what is still down when it goes on, and gives
   * each run a controller of its own.
   */
  settle(): void;
  /** Call on a press. True if it was meant for the run that has just stopped, not for the menu. */
  isMashing(device: 'key' | 'pointer'): boolean;
  /** Call for a press that can only be meant for the screen on show, after which none is mashing. */
  calmDown(): void;
  /** A fresh press. Returns whether the control has a use now. */
  press(control: string, source: string): boolean;
  /** For what was already down. It walks or keeps casting, but makes no hop and no swing. */
  hold(control: string, source: string): void;
  release(source: string): void;
  /** For when releases may go unheard. */
  releaseAll(): void;
  tilt(sticks: Sticks | undefined): void;
  pointer(pointer: Pointer): void;
  tap(point: Point): void;
  /** Call before a step that has room for movements. Waiting for it costs them no time. */
  catchUp(): void;
}

/** `onPreview` hears of a control that is used on the title screen. */
export function createInput(
  session: Session,
  question: NewGameQuestion,
  onPreview: () => void,
): Input {
  const contacts = new Map<number, Contact>();
  /** From each key or button that is down to its control, whether play is live or not. */
  const down = new Map<string, string>();
  /** Those of them that the controller takes as held. */
  const held = new Map<string, string>();
  /** The latest movement of each pointer, and of the sticks, that the controller has yet to hear. */
  const untold = new Map<unknown, (controller: Controller) => void>();
  let sticks: Sticks | undefined;
  let mashedAt = -Infinity;
  let pointerDownAt = -Infinity;
  /** The screen that the player has shown that they can see. */
  let calmOn: number | undefined;
  let settledFor: Attempt | undefined;
  let wasLive = false;

  const isOwn = (control: string): unknown => session.game.controls?.[control];

  /** In real time, the news of a `mover` waits for a step or a press, and its next takes its place. */
  function tell(message: (controller: Controller) => void, mover?: string | false): void {
    untold.set(mover || message, message);
    if (!mover || !session.isRealTime) input.catchUp();
  }

  function tellHeld(mover?: string): void {
    tell((controller) => controller.onHold?.([...held.values()], sticks), mover);
  }

  function wake(): void {
    if (session.isWaiting) session.start('player');
  }

  function take(control: string, source: string, isFresh?: boolean): void {
    held.set(source, control);
    tell((controller) => {
      if (isOwn(control)) controller.press?.(control);
      else if (isFresh && isDirection(control)) controller.direction?.(control);
    });
    tellHeld();
  }

  function letGo(source: string): void {
    const control = held.get(source) as string;
    if (!held.delete(source)) return;
    if (isOwn(control) && ![...held.values()].includes(control)) {
      tell((controller) => controller.release?.(control));
    }
    tellHeld();
  }

  function letGoOfAll(): void {
    for (const source of held.keys()) letGo(source);
    for (const { last } of contacts.values()) input.pointer({ ...last, phase: 'leave' });
    input.tilt(undefined);
  }

  const input: Input = {
    controller: {},

    settle() {
      const { attempt, isLive } = session;
      if (isLive === wasLive && attempt === settledFor) return;
      wasLive = isLive;
      letGoOfAll();
      if (attempt !== settledFor) {
        // A controller that answers late must not reach a newer run.
        const send = (action: { type: string }): void => {
          if (session.attempt !== attempt) return;
          input.onAction?.(action);
          session.send(action);
        };
        settledFor = attempt;
        input.controller = attempt.game.input(send, attempt.run.state, session.reportProblem);
      }
      for (const [source, control] of down) input.hold(control, source);
    },

    isMashing(device) {
      const { state, changedAt, isLive, screenCount } = session;
      const now = performance.now();
      const wasClicking = changedAt - pointerDownAt < MASH_LIMIT_MS;
      const hasStopped = state === 'over' || (state === 'playing' && !isLive);
      const isMashing =
        screenCount !== calmOn &&
        (device === 'key' ? state === 'over' : hasStopped && wasClicking) &&
        now - Math.max(changedAt, mashedAt) < MASH_GAP_MS &&
        now - changedAt < MASH_LIMIT_MS;
      if (isMashing) mashedAt = now;
      return isMashing;
    },

    calmDown: () => (calmOn = session.screenCount),

    press(control, source) {
      const { lineup, state } = session;
      if (session.watched) return false;
      if (control === 'restart') question.ask();
      else if (control === 'music') lineup.changeSettings({ music: !lineup.settings.music });
      else if (control === 'pause') {
        if (state === 'playing') session.pause('player');
        else session.resume('player');
        return session.isMidRun;
      } else {
        const isPreview = state === 'ready' && control === session.attempt.beforeStart;
        if (!isPreview) wake();
        down.set(source, control);
        if (isPreview && !session.config.paused) onPreview();
        else if (!session.isLive) return false;
        pointerDownAt = source.startsWith('button') ? performance.now() : -Infinity;
        take(control, source, true);
      }
      return true;
    },

    hold(control, source) {
      down.set(source, control);
      const lasts = !isOwn(control) || input.controller.lasts?.(control);
      if (lasts && session.isLive && !held.has(source)) take(control, source);
    },

    release(source) {
      down.delete(source);
      letGo(source);
    },

    releaseAll() {
      down.clear();
      letGoOfAll();
    },

    tilt(latest) {
      sticks = latest;
      tellHeld(latest && 'sticks');
    },

    pointer(pointer) {
      const { id, phase } = pointer;
      if (phase === 'down') {
        wake();
        pointerDownAt = performance.now();
      }
      if (session.isWaiting && phase !== 'leave') return;
      tell(
        (controller) => followPointer(contacts, pointer, controller),
        phase === 'move' && `${id}`,
      );
    },

    tap(point) {
      for (const phase of ['down', 'up', 'leave'] as const) {
        input.pointer({ ...point, phase, id: -1, isTouch: true, unitsPerPixel: 1 });
      }
    },

    catchUp() {
      for (const [key, message] of untold) {
        untold.delete(key);
        guard(session.transact, () => message(input.controller));
      }
    },
  };
  return input;
}
