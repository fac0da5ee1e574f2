import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inkOn, luminance } from '../../../src/runtime/drawing/colour.js';
import { palette, tileColour } from '../../../src/games/2048/art.js';

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

test('numerals keep 4.5:1 contrast on a tile of any colour', () => {
  fc.assert(
    fc.property(fc.nat(0xffffff), (rgb) => {
      const tile = `#${rgb.toString(16).padStart(6, '0')}`;
      const [dark, light] = [tile, inkOn(tile)].map(luminance).sort((a, b) => a - b);
      expect((light + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: 2000 },
  );
});

test('no two tiles up to 131072 have nearly the same colour', () => {
  const colours = Array.from({ length: 17 }, (_, rank) => channels(tileColour(2 << rank, palette)));
  for (const [index, colour] of colours.entries()) {
    for (const other of colours.slice(0, index)) {
      const distance = Math.hypot(...colour.map((value, channel) => value - other[channel]));
      expect(distance, `${2 << index}`).toBeGreaterThan(40);
    }
  }
});
