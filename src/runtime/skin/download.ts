import { createCanvas, penFor } from '../drawing/canvas.js';
import { PATIENCE_SECONDS } from '../props/address.js';

/** A photograph from a phone fits, and takes 64 MB while it is being scaled down. */
const MAX_PIXELS = 4096 * 4096;

/** Calls back once, unless it is stopped by the function that it returns. `fault` finishes "The picture …". */
export function downloadPicture(
  url: string,
  onLoad: (image: HTMLImageElement) => void,
  onFail: (fault: string) => void,
): () => void {
  const image = new Image();
  const timer = setTimeout(() => fail(`took over ${PATIENCE_SECONDS} s`), PATIENCE_SECONDS * 1000);

  function stop(): void {
    clearTimeout(timer);
    image.onload = image.onerror = null;
    if (!image.complete) image.removeAttribute('src');
  }

  function fail(fault: string): void {
    stop();
    onFail(fault);
  }

  image.onerror = () => fail('is missing, blocked or not a picture');
  image.onload = () => {
    const { naturalWidth: width, naturalHeight: height } = image;
    if (!width || !height) return fail('has no size');
    if (width * height > MAX_PIXELS)
      return fail(`is ${width}×${height}, which is more pixels than 4096×4096`);
    stop();
    onLoad(image);
  };
  image.src = url;
  return stop;
}

/**
 * A copy of about `pixels` in all, so that the original is decoded and an SVG drawn only once. It
 * is never read back, and so may come from any origin.
 */
export function scaledCopy(image: HTMLImageElement, pixels: number): HTMLCanvasElement {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.sqrt(pixels / (width * height));
  const copy = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = penFor(copy);
  if (pen) pen.imageSmoothingQuality = 'high';
  pen?.drawImage(image, 0, 0, copy.width, copy.height);
  return copy;
}
