import { clamp } from '../../engine/math.js';
import { custom } from '../../engine/specs.js';
import { createCanvas, penFor, type Pen } from './canvas.js';
import { fromChannels } from './colour.js';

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
  // A mix brings any colour space to "#ff8800", "rgba(255, 136, 0, 0.5)" or "color(srgb 1 0.53 0 / 0.5)".
  parser.fillStyle = `color-mix(in srgb, ${parser.fillStyle}, ${parser.fillStyle})`;
  const text = parser.fillStyle;
  if (text[0] === '#') return text;
  const [, numbers] = text.split(/rgba\(|srgb /);
  const parts = numbers?.split(/[ ,/]+/).map(parseFloat);
  if (!parts || parts[3] === 0) return undefined;
  const scale = text[0] === 'r' ? 1 : 255;
  return fromChannels(parts.slice(0, 3).map((part) => clamp(part * scale || 0, 0, 255)));
}

/** Reads a CSS colour as `#rrggbb`, which is what views mix and shade. */
export const colour = /* @__PURE__ */ custom(
  'a fixed CSS colour, such as "#ff8800", and not transparent, currentColor, var() or inherit',
  toHex,
);
