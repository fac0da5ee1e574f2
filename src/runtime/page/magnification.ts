import { times } from '../../engine/math.js';

/** A game within this distance of being seen is painted, so that it is ready in time. */
const NEAR = '600px';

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

  function measure(): void {
    const { width, height } = ruler.getBoundingClientRect();
    const ratio = Math.hypot(width, height) / parseFloat(getComputedStyle(ruler).width);
    report(ratio > 1 ? Math.round(ratio * 1000) / 1000 : 1);
  }

  // No event tells of a transform. But the share of the stage that lies in a fixed upright band of
  // the window changes with its scale, and an observer tells of that.
  function setTripwire(): void {
    const { left, right, width } = stage.getBoundingClientRect();
    const inset = width / 10;
    const rightMargin = right - inset - (root.defaultView ?? window).innerWidth;
    tripwire = new IntersectionObserver(
      () => {
        // Painting is slow, so it waits for a frame in which the stage has kept still.
        const now = stage.getBoundingClientRect();
        if (now.left === left && now.right === right) return measure();
        tripwire?.disconnect();
        setTripwire();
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
      tripwire?.disconnect();
      if (!entries.at(-1)?.isIntersecting) return report(0);
      measure();
      setTripwire();
    },
    { rootMargin: NEAR, scrollMargin: NEAR },
  );
  nearness.observe(stage);
  return () => {
    nearness.disconnect();
    tripwire?.disconnect();
  };
}
