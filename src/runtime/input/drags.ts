import { listen, stopAll } from '../listen.js';
import type { Session } from '../session/session.js';

/**
 * Keeps a drag that begins in play, or on a slider, from a drawer or a carousel round the game.
 * `pointerdown` itself goes on, since a dialog needs it to tell an inside click from an outside one.
 */
export function keepDrags(root: HTMLElement, session: Session): () => void {
  let isOurs = false;
  const keep = (event: Event): unknown => isOurs && event.stopPropagation();
  return stopAll(
    listen(root.ownerDocument, { pointerdown: () => (isOurs = false) }, true),
    listen(root, {
      pointerdown: ({ target }) =>
        (isOurs = session.isLive || (target as HTMLInputElement).type === 'range'),
      pointermove: (event) => event.buttons && keep(event),
      mousedown: keep,
      touchstart: keep,
    }),
  );
}
