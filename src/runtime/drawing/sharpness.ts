import type { Size } from '../../engine/math.js';
import { scaledPenFor } from './canvas.js';

/** The longer side of the backing store, in device pixels. */
const MAX_BACKING_SIDE = 2560;

/** Keeps the backing store matched to the canvas's size on screen. Returns the function to stop. */
export function keepSharp(
  canvas: HTMLCanvasElement,
  { width, height }: Size,
  magnification: number,
  onResize: () => void,
): () => void {
  // Without containment, the backing store would set the size on the page, and grow for ever.
  canvas.style.contain = 'size';
  canvas.style.containIntrinsicSize = `${width}px ${height}px`;
  canvas.style.aspectRatio = `${width} / ${height}`;
  let isSized = false;
  let ratioQuery: MediaQueryList | undefined;

  function fit(snapped?: ResizeObserverSize): void {
    const style = getComputedStyle(canvas);
    const isShown = canvas.clientWidth > 0 && canvas.clientHeight > 0;
    if (isSized && !isShown) return;
    const shownWidth = isShown ? parseFloat(style.width) : width;
    const shownHeight = isShown ? parseFloat(style.height) : height;
    const ratio = Math.min(
      devicePixelRatio * magnification,
      MAX_BACKING_SIDE / Math.max(shownWidth, shownHeight),
    );
    // Only the browser knows which way it snapped a fractional size to device pixels.
    const toPixels = (shown: number, exact = NaN): number =>
      (Math.abs(exact - shown * ratio) < 1 ? exact : Math.round(shown * ratio)) || 1;
    const backingWidth = toPixels(shownWidth, snapped?.inlineSize);
    const backingHeight = toPixels(shownHeight, snapped?.blockSize);
    if (isSized && backingWidth === canvas.width && backingHeight === canvas.height) return;
    isSized = true;
    canvas.width = backingWidth;
    canvas.height = backingHeight;
    redraw();
  }

  function redraw(): void {
    scaledPenFor(canvas, width, height);
    onResize();
  }

  function followPixelRatio(): void {
    ratioQuery = globalThis.matchMedia?.(`(resolution: ${devicePixelRatio}dppx)`);
    ratioQuery?.addEventListener?.('change', followPixelRatio, { once: true });
    // The observer reports the first size itself, without forcing a layout in the middle of a commit.
    if (isSized || !observer) fit();
  }

  const observer =
    globalThis.ResizeObserver &&
    new ResizeObserver((entries) => fit(entries?.[0]?.devicePixelContentBoxSize?.[0]));
  observer?.observe(canvas);
  canvas.addEventListener('contextrestored', redraw);
  scaledPenFor(canvas, width, height);
  followPixelRatio();
  return () => {
    observer?.disconnect();
    ratioQuery?.removeEventListener?.('change', followPixelRatio);
    canvas.removeEventListener('contextrestored', redraw);
  };
}
