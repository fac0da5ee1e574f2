import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from '../../src/components/GameShell/fit.js';

/** As surface.css has it. */
const emAt = ({ width, height }) => Math.min(18, Math.max(13, 8 + 0.018 * Math.min(width, height)));
const fitted = (size, needs) => fit(size, emAt(size), needs);

const size = fc.record({
  width: fc.integer({ min: 240, max: 2600 }),
  height: fc.integer({ min: 180, max: 1600 }),
});
const needs = fc.record({
  ratio: fc.double({ min: 0.5, max: 2, noNaN: true }),
  hasButtons: fc.boolean(),
  isRealTime: fc.boolean(),
});

test('the playfield leaves room for the HUD, above it or beside it', () => {
  fc.assert(
    fc.property(size, needs, (root, game) => {
      const { fieldWidth, classes } = fitted(root, game);
      const spare = [root.width - fieldWidth, root.height - fieldWidth / game.ratio];
      expect(Math.min(...spare)).toBeGreaterThan(-0.01);
      expect(spare[classes === 'coinop-strip' ? 1 : 0]).toBeGreaterThan(3 * emAt(root));
    }),
  );
});

test('a larger root, such as full screen, never has a smaller playfield', () => {
  fc.assert(
    fc.property(size, fc.nat(900), fc.nat(900), needs, (root, wider, taller, game) => {
      const larger = { width: root.width + wider, height: root.height + taller };
      // Both sides grow, as they do from any page to its screen.
      fc.pre(Math.min(wider, taller) >= Math.max(wider, taller) / 8);
      expect(fitted(larger, game).fieldWidth).toBeGreaterThanOrEqual(fitted(root, game).fieldWidth);
    }),
  );
});

test.each([
  [390, 620, 'coinop-strip', true],
  [560, 660, 'coinop-strip', false],
  [300, 250, 'coinop-column', false],
  [500, 320, 'coinop-column coinop-wide', false],
  [844, 340, 'coinop-column coinop-wide coinop-columns', true],
])('a square game in %i×%i is arranged as "%s"', (width, height, classes, hasThumbRoom) => {
  const game = { ratio: 1, hasButtons: false, isRealTime: true };
  expect(fitted({ width, height }, game)).toMatchObject({ classes, hasThumbRoom });
});
