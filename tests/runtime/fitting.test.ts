import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitInRow } from '../../src/runtime/skin/fitting.js';

function rowOf([width, height], length, girth) {
  const copies = [];
  const drawImage = (_art, _left, _top, across, down) => copies.push({ across, down });
  fitInRow({ drawImage }, { width, height }, length, girth);
  return copies;
}

test.each([
  [[320, 80], 160, 38, [{ across: 152, down: 38 }]],
  [[250, 100], 80, 32, [{ across: 80, down: 32 }]],
  [[300, 100], 160, 40, Array(2).fill({ across: 80, down: expect.closeTo(26.67) })],
])('a picture of %j in a figure of %i by %i', (size, length, girth, copies) => {
  expect(rowOf(size, length, girth)).toEqual(copies);
});

test('a row of any picture shows nearly all of a figure’s length, in its own shape, and no more', () => {
  const side = fc.integer({ min: 16, max: 512 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: 32, max: 240 }), (width, height, length) => {
      const copies = rowOf([width, height], length, 32);
      const [{ across, down }] = copies;
      expect(across / down).toBeCloseTo(width / height);
      expect(down).toBeLessThan(32.001);
      expect((copies.length * across) / length).toBeGreaterThan(0.86);
      expect((copies.length * across) / length).toBeLessThan(1.001);
    }),
  );
});
