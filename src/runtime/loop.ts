import { StepClock } from './clock.js';
import { STEPS_PER_SECOND } from '../engine/rules.js';

export interface LoopWork {
  update?(stepSeconds: number): void;
  render?(alpha: number): void;
  /** Omitted: 1. */
  speed?: number;
}

/** Asks for animation frames while it runs, and turns them into fixed steps. */
export class FrameLoop {
  /** It may be replaced at any time, and the latest is always the one called. */
  work: LoopWork;
  readonly #clock = new StepClock();
  #stop: (() => void) | undefined;

  constructor(work: LoopWork) {
    this.work = work;
  }

  /** It may be called from inside a frame, and does nothing if the loop is already that way. */
  setRunning(isRunning: boolean): void {
    if (isRunning) this.#stop ??= this.#start();
    else {
      this.#stop?.();
      this.#stop = undefined;
    }
  }

  #start(): (() => void) | undefined {
    if (typeof requestAnimationFrame === 'undefined') return undefined;
    let previous: number | undefined;
    let isActive = true;

    const frame = (now: number): void => {
      let steps = this.#clock.advance(now - (previous ?? now), this.work.speed ?? 1);
      previous = now;
      while (steps-- > 0 && isActive) this.work.update?.(1 / STEPS_PER_SECOND);
      if (isActive) this.work.render?.(this.#clock.alpha);
      // Requested last, so that code which throws stops the loop rather than throwing for ever.
      if (isActive) request = requestAnimationFrame(frame);
    };

    let request = requestAnimationFrame(frame);
    return () => {
      isActive = false;
      cancelAnimationFrame(request);
    };
  }
}
