'use client';

import { useCallback, useInsertionEffect, useMemo, useRef, type RefCallback } from 'react';
import { penFor } from '../runtime/drawing/canvas.js';
import { keepSharp } from '../runtime/drawing/sharpness.js';

/** The options of `useCanvas`. */
export interface CanvasOptions {
  /** The width that you draw in, in logical units. With no CSS width, it is also the size in px. */
  width: number;
  /** The height that you draw in, in logical units. */
  height: number;
  /** The canvas was sized or resized, which cleared it, and it needs drawing. */
  onResize?: () => void;
  /** @internal How much the page enlarges the canvas. At 0 it is given a single pixel. */
  magnification?: number;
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

/** A canvas that draws in logical units, and stays sharp at any size and pixel ratio. */
export function useCanvas(options: CanvasOptions): CanvasHandle {
  // Not in the signature, where the published types would name a member that they leave out.
  const { width, height, onResize, magnification = 1 } = options;
  const attached = useRef<HTMLCanvasElement | null>(null);
  const stop = useRef<(() => void) | null>(null);
  const latestOnResize = useRef(onResize);
  useInsertionEffect(() => {
    latestOnResize.current = onResize;
  });

  const ref = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      stop.current?.();
      attached.current = canvas;
      const notify = (): void => latestOnResize.current?.();
      stop.current = canvas && keepSharp(canvas, { width, height }, magnification, notify);
    },
    [width, height, magnification],
  );

  return useMemo(
    () => ({
      ref,
      getContext: () => attached.current && penFor(attached.current),
      toLogical({ clientX, clientY }) {
        const bounds = attached.current?.getBoundingClientRect();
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
