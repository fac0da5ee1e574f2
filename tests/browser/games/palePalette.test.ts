import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../../support/games.js';
import { openGame } from '../support/fixtures.js';

/** For each role that fills a large area: where it does, as left, top, right and bottom from 0 to 1. */
const AREAS = {
  '2048': { board: [0.3, 0.3, 0.95, 0.95] },
  'scorpion-roundup': { ground: [0, 0.25, 1, 1], sky: [0.25, 0, 1, 0.1] },
  frogger: { water: [0, 0.1, 1, 0.44], road: [0, 0.55, 1, 0.87], ground: [0, 0.9, 1, 0.95] },
  jogger: { road: [0, 0.1, 1, 1] },
  'coding-wizard': { ground: [0, 0.6, 0.65, 1], water: [0.14, 0.05, 0.35, 0.3] },
};
/** How much of an area must show the colour. Logs cover half of the river, and buildings more of the city. */
const SHARES = { 'frogger water': 0.3, 'jogger road': 0.25 };
const USUAL_SHARE = 0.6;
const PROPS = {
  '2048': { initialBoard: [[2, 4, 8, 0], ...Array(3).fill([0, 0, 0, 0])] },
};
const PASTELS = ['#fff7ed', '#dbeafe', '#dcfce7'];

const CASES = BUILT_IN_GAMES.flatMap(({ id }) =>
  Object.entries(AREAS[id]).map(([role, area]) => ({ id, role, area })),
);

function toHsl([red, green, blue]: number[]) {
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return { hue, chroma: most - least, lightness: (least + most) / 510 };
}

test.each(CASES)('a pale $role stays pale, and in its hue, in $id', async ({ id, role, area }) => {
  const tab = await openGame(id, { seed: 3, volume: 0, theme: 'dark', ...PROPS[id] });
  await tab.run(
    () => (harness.clock.hold(), harness.game.handle.start(), harness.clock.frames(30)),
  );
  for (const colour of PASTELS) {
    await tab.run((palette) => harness.game.render({ palette }), { [role]: colour });
    const pixels = await tab.run(([left, top, right, bottom]) => {
      const canvas = document.querySelector('canvas');
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      const found = [];
      for (let y = Math.ceil(top * height); y < bottom * height; y += 3) {
        for (let x = Math.ceil(left * width); x < right * width; x += 3) {
          found.push([0, 1, 2].map((channel) => data[(y * width + x) * 4 + channel]));
        }
      }
      return found;
    }, area);
    const given = toHsl([1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
    const kept = pixels.map(toHsl).filter(({ hue, chroma, lightness }) => {
      const turn = Math.abs(((hue - given.hue + 540) % 360) - 180);
      return turn < 25 && chroma > given.chroma * 0.5 && lightness > given.lightness - 0.15;
    });
    expect
      .soft(kept.length / pixels.length, colour)
      .toBeGreaterThan(SHARES[`${id} ${role}`] ?? USUAL_SHARE);
  }
});
