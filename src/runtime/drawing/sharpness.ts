import type { Size } from '../../engine/math.js';
import { scaledPenFor } from './canvas.js';

/** The longer side of the backing store, in device pixels. */
const MAX_BACKING_SIDE = 2560;

/** Keeps the backing store matched to the canvas's size on screen. Returns the function to stop. */
export function keepSharp(
  canvas: HTMLCanvasElement,
  size: Size,
  magnification: number,
  onResize: () => void,
): () => void {
  // Without containment, the backing store would set the size on the page, and grow for ever.
  canvas.style.contain = 'size';
  canvas.style.containIntrinsicSize = `${size.width}px ${size.height}px`;
  canvas.style.aspectRatio = `${size.width} / ${size.height}`;
  let isSized = false;
  let ratioQuery: MediaQueryList | undefined;

  function fit(snapped?: ResizeObserverSize): void {
    const style = getComputedStyle(canvas);
    const isShown = canvas.clientWidth > 0 && canvas.clientHeight > 0;
    if (isSized && !isShown) return;
    const shownWidth = isShown ? parseFloat(style.width) : size.width;
    const shownHeight = isShown ? parseFloat(style.height) : size.height;
    const ratio = Math.min(
      devicePixelRatio * magnification,
      MAX_BACKING_SIDE / Math.max(shownWidth, shownHeight),
    );
    // Only the browser knows which way it snapped a fractional size to device pixels.
    const toPixels = (shown: number, exact = NaN): number =>
      (Math.abs(exact - shown * ratio) < 1 ? exact : Math.round(shown * ratio)) || 1;
    const width = toPixels(shownWidth, snapped?.inlineSize);
    const height = toPixels(shownHeight, snapped?.blockSize);
    if (isSized && width === canvas.width && height === canvas.height) return;
    isSized = true;
    Object.assign(canvas, { width, height });
    redraw();
  }

  function redraw(): void {
    scaledPenFor(canvas, size.width, size.height);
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
  scaledPenFor(canvas, size.width, size.height);
  followPixelRatio();
  return () => {
    observer?.disconnect();
    ratioQuery?.removeEventListener?.('change', followPixelRatio);
    canvas.removeEventListener('contextrestored', redraw);
  };
}
