import { lerp } from '../../engine/math.js';

function channels(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

export function fromChannels(values: number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export function mix(from: string, to: string, fraction: number): string {
  const target = channels(to);
  return fromChannels(channels(from).map((value, i) => lerp(value, target[i] ?? 0, fraction)));
}

/** Lighter for an amount up to 1, darker for one down to -1. Shadows lean blue, as in daylight. */
export function shade(colour: string, amount: number): string {
  return mix(colour, amount > 0 ? '#fffdf5' : '#0b0a24', Math.abs(amount));
}

/** True of pastels and sand, and of no default colour that `deepen` is given. */
export function isPale(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return red * 0.3 + green * 0.6 + blue * 0.1 > 170;
}

/** Shades a large area, by an amount up to 1. `shade` would turn a pale one grey, so that grows richer. */
export function deepen(colour: string, amount: number): string {
  if (!isPale(colour)) return shade(colour, -amount);
  const values = channels(colour);
  const most = Math.max(...values);
  // The margin keeps a grey from gaining a hue.
  const range = most - Math.min(...values) + 8;
  return fromChannels(
    values.map((value) =>
      Math.max(0, value - amount * (value / 6 + (55 * (most - value)) / range)),
    ),
  );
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

/** Where black and white have equal contrast, which is then 4.58:1. */
const MIDDLE_LUMINANCE = 0.1791;

/** Black or white, whichever has more contrast with a colour. */
export function inkOn(colour: string): string {
  return luminance(colour) < MIDDLE_LUMINANCE ? '#ffffff' : '#000000';
}
