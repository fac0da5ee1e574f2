'use client';

import { useEffect, useInsertionEffect, useState } from 'react';
import { createReader } from '../engine/reader.js';
import { numberIn } from '../engine/specs.js';
import { createFrameLoop } from '../runtime/loop.js';
import { warnOfProps } from '../runtime/problems.js';
import { useBrowserLayoutEffect } from './common/useBrowserLayoutEffect.js';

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
  const running = options.running ?? true;
  const [loop] = useState(() => createFrameLoop({}));
  useEffect(() => warnOfProps(complaints));
  useInsertionEffect(() => {
    loop.work = { ...options, speed };
  });
  // Suspense keeps a hidden component's passive effects.
  useBrowserLayoutEffect(() => {
    loop.setRunning(running);
    return () => loop.setRunning(false);
  }, [loop, running]);
}
