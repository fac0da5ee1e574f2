export type Pen = CanvasRenderingContext2D;

/** Asking jsdom for a context would print an error, so it is not asked. */
export function penFor(canvas: HTMLCanvasElement): Pen | null {
  return typeof CanvasRenderingContext2D === 'undefined' ? null : canvas.getContext('2d');
}

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}
