import { clamp, lerp } from '../../engine/math.js';
import { custom } from '../../engine/specs.js';
import { createCanvas, penFor, type Pen } from './canvas.js';

function channels(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

function fromChannels(values: number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

let parser: Pen | null | undefined;

/** A pen gives its colour back as text. Pixels are never read, since some browsers scramble them. */
function toHex(given: unknown): string | undefined {
  // A canvas that is on no page would take currentColor for black.
  if (typeof given !== 'string' || /currentcolor|var\(/i.test(given)) return undefined;
  if (/^#[\da-f]{6}$/i.test(given)) return given;
  parser ??= globalThis.document && penFor(createCanvas(1, 1));
  // With no canvas nothing is drawn, so any colour will do.
  if (!parser) return '#000000';
  // A pen ignores a colour that it cannot parse, and so stays clear.
  parser.fillStyle = 'transparent';
  parser.fillStyle = given;
  if (parser.fillStyle.startsWith('#')) return parser.fillStyle;
  // Whatever its colour space, a mix reads as "color(srgb 1 0.5 0)", with "/ 0.5" for any opacity.
  parser.fillStyle = `color-mix(in srgb, ${parser.fillStyle}, ${parser.fillStyle})`;
  const [, ...parts] = parser.fillStyle.split(' ').map(parseFloat);
  if (parts.length > 3 && parts.at(-1) === 0) return undefined;
  return fromChannels(parts.slice(0, 3).map((part) => clamp(part || 0, 0, 1) * 255));
}

/** Reads a CSS colour as `#rrggbb`, which is what the functions below take. */
export const colour = /* @__PURE__ */ custom(
  'a fixed CSS colour, such as "#ff8800", and not transparent, currentColor, var() or inherit',
  toHex,
);

export function mix(from: string, to: string, fraction: number): string {
  const target = channels(to);
  return fromChannels(channels(from).map((value, i) => lerp(value, target[i] ?? 0, fraction)));
}

/** Lighter for an amount up to 1, darker for one down to -1. Shadows lean blue, as in daylight. */
export function shade(hex: string, amount: number): string {
  return mix(hex, amount > 0 ? '#fffdf5' : '#0b0a24', Math.abs(amount));
}

/** The result has an alpha channel, so it cannot be mixed further. */
export function fade(hex: string, opacity: number): string {
  return fromChannels([...channels(hex), opacity * 255]);
}

/** Relative luminance as WCAG defines it, from 0 to 1. */
export function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channels(hex).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
