import { useState } from 'react';
import { FrameLoop, type LoopWork } from '../engine/loop.js';
import { useBrowserLayoutEffect, useLatest } from './useLatest.js';

/** A loop that starts and stops without a React render. Unmounting stops it. */
export function useFrameLoop(work: LoopWork): FrameLoop {
  const latest = useLatest(work);
  const [loop] = useState(() => new FrameLoop(latest));
  // Suspense keeps a hidden component's passive effects, and would leave the loop running unseen.
  useBrowserLayoutEffect(() => () => loop.setRunning(false), [loop]);
  return loop;
}
