import { listen } from '../listen.js';

const listeners = new Set<() => void>();
let stopListening: (() => void) | undefined;

/** Writes that failed, or that another tab may have undone. They are seen to whenever there is news. */
export const looseEnds = new Map<object, (event?: Event) => void>();

export function notifyWatchers(): void {
  for (const listener of [...listeners]) listener();
}

export function tieLooseEnds(event?: Event): void {
  for (const tie of [...looseEnds.values()]) tie(event);
}

function catchUp(event: Event): void {
  tieLooseEnds(event);
  notifyWatchers();
}

/** Calls `listener` after any write from this page, or to `localStorage` from another tab. */
export function watchRecords(listener: () => void): () => void {
  listeners.add(listener);
  // A page in the back-forward cache hears nothing of what is stored while it is there.
  stopListening ??= listen(window, { storage: catchUp, pageshow: catchUp, pagehide: catchUp });
  return () => {
    listeners.delete(listener);
    tieLooseEnds();
    if (listeners.size > 0) return;
    stopListening?.();
    stopListening = undefined;
  };
}
