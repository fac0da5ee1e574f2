export type Pen = CanvasRenderingContext2D;

/** Asking jsdom for a context would print an error, so it is not asked. */
export function penFor(canvas: HTMLCanvasElement): Pen | null {
  return typeof CanvasRenderingContext2D === 'undefined' ? null : canvas.getContext('2d');
}

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** A pen for which the whole canvas measures `width` by `height`. */
export function scaledPenFor(canvas: HTMLCanvasElement, width: number, height: number): Pen | null {
  const pen = penFor(canvas);
  pen?.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  return pen;
}
