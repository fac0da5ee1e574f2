import { lerp } from '../../engine/math.js';
import { createCanvas, penFor } from './canvas.js';

function channels(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

function fromChannels(values: number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

const resolved = new Map<string, string | undefined>();
const MAX_RESOLVED = 256;

function resolve(colour: string): string | undefined {
  const pen = typeof document === 'undefined' ? null : penFor(createCanvas(1, 1));
  // With no canvas nothing is drawn, so any colour will do.
  if (!pen) return '#000000';
  // A canvas ignores a colour that it cannot parse, which leaves the pixel clear.
  pen.fillStyle = 'transparent';
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const pixel = [...pen.getImageData(0, 0, 1, 1).data];
  return pixel.pop() ? fromChannels(pixel) : undefined;
}

/** Any CSS colour as `#rrggbb`, which is what the functions below take. */
export function toHex(colour: unknown): string | undefined {
  if (typeof colour !== 'string') return undefined;
  if (/^#[\da-f]{6}$/i.test(colour)) return colour;
  if (resolved.size > MAX_RESOLVED) resolved.clear();
  if (!resolved.has(colour)) resolved.set(colour, resolve(colour));
  return resolved.get(colour);
}

export function mix(from: string, to: string, fraction: number): string {
  const target = channels(to);
  return fromChannels(channels(from).map((value, i) => lerp(value, target[i] ?? 0, fraction)));
}

/** Lighter for an amount up to 1, darker for one down to -1. Shadows lean blue, as in daylight. */
export function shade(colour: string, amount: number): string {
  return mix(colour, amount > 0 ? '#fffdf5' : '#0b0a24', Math.abs(amount));
}

/** The result has an alpha channel, so it cannot be mixed further. */
export function fade(colour: string, opacity: number): string {
  return fromChannels([...channels(colour), opacity * 255]);
}

/** Relative luminance as WCAG defines it, from 0 to 1. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
