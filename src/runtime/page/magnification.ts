import { times } from '../../engine/math.js';
import { lineageOf } from './page.js';

/** A game within this distance of being seen is painted, so that it is ready in time. */
export const NEAR = '600px';

/** Where CSS zoom is not yet the standard one, as in Safari, a measured box leaves it out. */
function unmeasuredZoom(element: Element): number {
  if ('currentCSSZoom' in element) return 1;
  return lineageOf(element).reduce((zoom, each) => zoom * (+getComputedStyle(each).zoom || 1), 1);
}

/**
 * Reports how much CSS enlarges `stage`, which is at least 1, or 0 while it is far from view.
 * `ruler` is a box of no height inside it, whose length on screen no rotation can change.
 * Returns the function to stop.
 */
export function watchMagnification(
  stage: Element,
  ruler: Element,
  report: (magnification: number) => void,
): (() => void) | undefined {
  if (!globalThis.IntersectionObserver) return void report(1);
  const root = stage.ownerDocument;
  let tripwire: IntersectionObserver | undefined;
  let isNear: boolean | undefined;

  function measure(): void {
    const { width, height } = ruler.getBoundingClientRect();
    const length = Math.hypot(width, height) * unmeasuredZoom(ruler);
    const ratio = length / parseFloat(getComputedStyle(ruler).width);
    report(isNear ? Math.max(Math.round(ratio * 1000) / 1000 || 1, 1) : 0);
  }

  // No event tells of a transform. But the share of the stage that lies in a fixed upright band of
  // the window changes with its scale, and an observer tells of that.
  function setTripwire(): void {
    tripwire?.disconnect();
    if (!isNear) return;
    const { left, right, width } = stage.getBoundingClientRect();
    const inset = width / 10;
    const rightMargin = right - inset - (root.defaultView ?? window).innerWidth;
    tripwire = new IntersectionObserver(
      () => {
        // Painting is slow, so it waits for a frame in which the stage has kept still.
        const now = stage.getBoundingClientRect();
        if (now.left === left && now.right === right) measure();
        else setTripwire();
      },
      {
        root,
        rootMargin: `${NEAR} ${rightMargin}px ${NEAR} ${-left - inset}px`,
        threshold: times(100, (percent) => percent / 100),
      },
    );
    tripwire.observe(stage);
  }

  const nearness = new IntersectionObserver(
    (entries) => {
      isNear = entries.at(-1)?.isIntersecting;
      measure();
      setTripwire();
    },
    { rootMargin: NEAR, scrollMargin: NEAR },
  );
  // Zoom on a box of no fixed width changes its CSS size, and not its size on screen.
  const sizes = globalThis.ResizeObserver && new ResizeObserver(() => isNear && measure());
  nearness.observe(stage);
  sizes?.observe(ruler);
  return () => {
    isNear = false;
    for (const observer of [nearness, sizes, tripwire]) observer?.disconnect();
  };
}
