'use client';

import { useState } from 'react';
import { StepClock } from '../engine/clock.js';
import { createReader, numberIn } from '../engine/props/specs.js';
import { STEPS_PER_SECOND } from '../engine/rules.js';
import { useComplaints } from './useComplaints.js';
import { useBrowserLayoutEffect, useLatest } from './useLatest.js';

/** The options of `useGameLoop`. The latest functions are always the ones called. */
export interface GameLoopOptions {
  /** Advances the game by one fixed step. `stepSeconds` is always 1/60. */
  update?: (stepSeconds: number) => void;
  /** Draws once a frame. `alpha`, from 0 to 1, is the fraction of a step left over. */
  render?: (alpha: number) => void;
  /**
   * While false, no frame is requested at all.
   * @default true
   */
  running?: boolean;
  /**
   * Scales the number of steps a second, from 0 to 16.
   * @default 1
   */
  speed?: number;
}

const MAX_SPEED = 16;

/** Runs `update` at a fixed 60 steps a second, with capped catch-up, and `render` once a frame. */
export function useGameLoop(options: GameLoopOptions): void {
  const complaints: string[] = [];
  const speed = createReader(options, complaints)('speed', numberIn(0, MAX_SPEED), 1);
  useComplaints(complaints);
  const running = options.running ?? true;
  const latest = useLatest({ ...options, running, speed });
  const [clock] = useState(() => new StepClock());

  // Suspense keeps a hidden component's passive effects, and would leave the loop running unseen.
  useBrowserLayoutEffect(() => {
    if (!running || typeof requestAnimationFrame === 'undefined') return;
    let previous: number | undefined;
    let isActive = true;
    const isRunning = (): boolean => isActive && latest.current.running;

    function frame(now: number): void {
      let steps = clock.advance(now - (previous ?? now), latest.current.speed);
      previous = now;
      while (steps-- > 0 && isRunning()) latest.current.update?.(1 / STEPS_PER_SECOND);
      if (isActive) latest.current.render?.(clock.alpha);
      // Requested last, so that code which throws stops the loop rather than throwing for ever.
      if (isActive) request = requestAnimationFrame(frame);
    }

    let request = requestAnimationFrame(frame);
    return () => {
      isActive = false;
      cancelAnimationFrame(request);
    };
  }, [running, clock, latest]);
}
