import { createStepClock } from './clock.js';
import { STEPS_PER_SECOND } from '../engine/rules.js';

export interface LoopWork {
  update?(stepSeconds: number): void;
  render?(alpha: number): void;
  /** Omitted: 1. */
  speed?: number;
}

/** Asks for animation frames while it runs, and turns them into fixed steps. */
export interface FrameLoop {
  /** It may be replaced at any time, and the latest is always the one called. */
  work: LoopWork;
  /** It may be called from inside a frame, and does nothing if the loop is already that way. */
  setRunning(isRunning: boolean): void;
}

export function createFrameLoop(work: LoopWork): FrameLoop {
  const clock = createStepClock();
  let stop: (() => void) | undefined;

  function start(): (() => void) | undefined {
    if (typeof requestAnimationFrame === 'undefined') return undefined;
    let previous: number | undefined;
    let isActive = true;

    function frame(now: number): void {
      const [steps, alpha] = clock(now - (previous ?? now), loop.work.speed ?? 1);
      previous = now;
      for (let step = 0; step < steps && isActive; step++) loop.work.update?.(1 / STEPS_PER_SECOND);
      if (isActive) loop.work.render?.(alpha);
      // Requested last, so that code which throws stops the loop rather than throwing for ever.
      if (isActive) request = requestAnimationFrame(frame);
    }

    let request = requestAnimationFrame(frame);
    return () => {
      isActive = false;
      cancelAnimationFrame(request);
    };
  }

  const loop: FrameLoop = {
    work,
    setRunning(isRunning) {
      if (!isRunning) stop?.();
      stop = isRunning ? (stop ?? start()) : undefined;
    },
  };
  return loop;
}
