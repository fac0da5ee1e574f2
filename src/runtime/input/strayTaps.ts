import { listen } from '../listen.js';

/** The most that the halves of a double click or tap are apart, in time and in CSS px. */
export const DOUBLE_MS = 450;
const DOUBLE_PX = 32;

// These are the page's, since a click in the Arcade reveals a game, and the other way round.
let lastClick: [event: MouseEvent, target: Element, windowHeight: number] | undefined;
let isPressStray = false;

/** Whether a pointer event is part of a press that must do nothing. A script's never is. */
export const isStray = ({ isTrusted }: { isTrusted: boolean }): boolean =>
  isTrusted && isPressStray;

/** It repeats a click that has since removed its own target, or changed the window's size. */
function isSecondHalf(press: MouseEvent): boolean {
  if (!lastClick) return false;
  const [{ timeStamp, screenX, screenY }, target, height] = lastClick;
  return (
    (!target.isConnected || height !== innerHeight) &&
    press.timeStamp - timeStamp < DOUBLE_MS &&
    Math.hypot(press.screenX - screenX, press.screenY - screenY) < DOUBLE_PX
  );
}

/**
 * Keeps the second half of a double click or tap, or one that `isLate` says was aimed at the game,
 * from landing on what has just appeared. Returns the function to stop.
 */
export function ignoreStrayTaps(root: HTMLElement, isLate?: () => boolean): () => void {
  function swallow(event: MouseEvent): void {
    // A key or a screen reader clicks with no press, and so with a count of 0.
    if (!event.detail || !isStray(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return listen(
    root,
    {
      pointerdown: (event) =>
        (isPressStray = event.isTrusted && (isLate?.() || isSecondHalf(event))),
      mousedown: swallow,
      click(event) {
        swallow(event);
        if (event.isTrusted && !isPressStray)
          lastClick = [event, event.target as Element, innerHeight];
      },
    },
    true,
  );
}
