import { listen, stopAll } from '../../../runtime/listen.js';
import { focusedIn } from '../../../runtime/page/focus.js';
import { lineageOf } from '../../../runtime/page/page.js';

/** A window may take this long to get its own size back, and cannot scroll as far until it has. */
const SHRINKING_MS = 1000;

const viewOf = (root: HTMLElement): Window => root.ownerDocument.defaultView ?? window;

/**
 * In full screen the page closes up where the game was, and so loses its scroll position. Leaving
 * it pauses, and puts that back. Returns the function to stop.
 */
export function returnFromFullscreen(root: HTMLElement, pause: () => void): () => void {
  const isFull = (): boolean => root.matches(':fullscreen');
  let places: [Element, number][] = [];
  let leftAt = -Infinity;

  function note(): void {
    if (!isFull()) places = lineageOf(root).map((element) => [element, element.scrollTop]);
  }

  function restore(): void {
    if (performance.now() - leftAt > SHRINKING_MS || isFull()) return;
    for (const [element, top] of places) element.scroll?.({ top, behavior: 'instant' });
  }

  function fullscreenchange(): void {
    if (isFull()) return;
    leftAt = performance.now();
    pause();
    restore();
  }

  return stopAll(
    listen(root, { click: note, fullscreenchange }),
    listen(viewOf(root), { resize: restore }),
  );
}

/** Keeps a run that the player was looking at in view when the phone is turned. Returns the function to stop. */
export function followRotation(root: HTMLElement): () => void {
  const view = viewOf(root);
  const isWide = (): boolean => view.innerWidth > view.innerHeight;
  let wasWide = isWide();
  let wasInView = false;
  // It reports after the window does, so a resize still finds what was true before.
  const observer =
    globalThis.IntersectionObserver &&
    new IntersectionObserver(
      (entries) => (wasInView = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.5),
      { threshold: 0.5 },
    );
  observer?.observe(root);

  function resize(): void {
    const hasTurned = wasWide !== isWide();
    wasWide = isWide();
    if (hasTurned && wasInView && root.dataset.state !== 'ready' && focusedIn(root)) {
      root.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    }
  }
  return stopAll(listen(view, { resize }), () => observer?.disconnect());
}
