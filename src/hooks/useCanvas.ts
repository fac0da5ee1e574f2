'use client';

import { useCallback, useMemo, useRef, type RefCallback } from 'react';
import { penFor } from '../engine/drawing/canvas.js';
import type { Size } from '../engine/math.js';
import { useLatest } from './useLatest.js';

/** The options of `useCanvas`. */
export interface CanvasOptions {
  /** The width that you draw in, in logical units. With no CSS width, it is also the size in px. */
  width: number;
  /** The height that you draw in, in logical units. */
  height: number;
  /** The canvas was sized or resized, which cleared it, and it needs drawing. */
  onResize?: () => void;
}

/** What `useCanvas` returns. */
export interface CanvasHandle {
  /** Give this to a `<canvas>`, and size that with CSS. */
  ref: RefCallback<HTMLCanvasElement>;
  /** A context that draws in logical units, or `null` where there is no canvas to draw on. */
  getContext: () => CanvasRenderingContext2D | null;
  /** Where a pointer event falls in logical units, however the canvas is moved or scaled. */
  toLogical: (event: { clientX: number; clientY: number }) => { x: number; y: number };
}

/** The longer side of the backing store, in device pixels. */
const MAX_BACKING_SIDE = 2560;

/** Keeps the backing store matched to the canvas's size on screen. Returns the function to stop. */
function keepSharp(canvas: HTMLCanvasElement, size: Size, onResize: () => void): () => void {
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
    const ratio = Math.min(devicePixelRatio, MAX_BACKING_SIDE / Math.max(shownWidth, shownHeight));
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

  function scalePen(): void {
    penFor(canvas)?.setTransform(
      canvas.width / size.width,
      0,
      0,
      canvas.height / size.height,
      0,
      0,
    );
  }

  function redraw(): void {
    scalePen();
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
  scalePen();
  followPixelRatio();
  return () => {
    observer?.disconnect();
    ratioQuery?.removeEventListener?.('change', followPixelRatio);
    canvas.removeEventListener('contextrestored', redraw);
  };
}

/** A canvas that draws in logical units, and stays sharp at any size and pixel ratio. */
export function useCanvas({ width, height, onResize }: CanvasOptions): CanvasHandle {
  const attached = useRef<{ canvas: HTMLCanvasElement; stop?: () => void } | null>(null);
  const latestOnResize = useLatest(onResize);

  const ref = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      attached.current?.stop?.();
      attached.current = canvas && { canvas };
      if (!attached.current) return;
      const notify = (): void => latestOnResize.current?.();
      attached.current.stop = keepSharp(attached.current.canvas, { width, height }, notify);
    },
    [width, height, latestOnResize],
  );

  return useMemo(
    () => ({
      ref,
      getContext: () => attached.current && penFor(attached.current.canvas),
      toLogical({ clientX, clientY }) {
        const bounds = attached.current?.canvas.getBoundingClientRect();
        if (!bounds?.width || !bounds.height) return { x: 0, y: 0 };
        return {
          x: ((clientX - bounds.left) * width) / bounds.width,
          y: ((clientY - bounds.top) * height) / bounds.height,
        };
      },
    }),
    [ref, width, height],
  );
}
