import { act } from '@testing-library/react';
import { vi } from 'vitest';

/** Takes over animation frames, so that a test decides when they happen. */
export function takeOverFrames() {
  const waiting = new Map<number, FrameRequestCallback>();
  let [now, lastId] = [0, 0];
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  });
  vi.stubGlobal('cancelAnimationFrame', (id) => waiting.delete(id));
  return {
    waiting,
    run(count: number, ms = 1000 / 60, until = () => false) {
      for (let frame = 0; frame < count && !until(); frame++) {
        now += ms;
        act(() => {
          for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
        });
      }
    },
  };
}
