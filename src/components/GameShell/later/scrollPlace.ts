import { listen, stopAll } from '../../../runtime/listen.js';
import { lineageOf } from '../../../runtime/page/page.js';

/** A window may take this long to get its own size back, and cannot scroll as far until it has. */
const SHRINKING_MS = 1000;

/**
 * In full screen the page closes up where the game was, and so loses its scroll position. This puts
 * that back afterwards. Returns the function to stop.
 */
export function keepScrollPlace(root: HTMLElement): () => void {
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
    leftAt = performance.now();
    restore();
  }

  const view = root.ownerDocument.defaultView ?? window;
  return stopAll(
    listen(root, { click: note, fullscreenchange }),
    listen(view, { resize: restore }),
  );
}
