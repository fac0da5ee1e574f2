import { expect, test } from 'vitest';
import { COLOURS, READ_COLOURS } from '../../engines/colours.js';
import { GAMES } from '../../support/games.js';
import { openGame, openTab } from '../support/fixtures.js';

const [{ id }] = GAMES;

test('colours are right in a browser that scrambles what is read from a canvas', async () => {
  const tab = await openTab({ width: 280 });
  await tab.run(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => {
      const image = new ImageData(width, height);
      image.data.fill(123);
      return image;
    };
  });
  await tab.mount(id);
  expect(await tab.run(READ_COLOURS)).toEqual(Object.values(COLOURS));
  expect(await tab.calls('onError')).toEqual([]);
});

test('a colour that depends on the page, or is clear, is refused with the reason', async () => {
  const tab = await openGame(id, {}, { width: 280 });
  const [[role, standard]] = await tab.run(() => Object.entries(harness.game.session.game.palette));
  for (const colour of [
    'currentColor',
    ' CURRENTCOLOR',
    'color-mix(in srgb, currentcolor, red)',
    'rgb(from currentColor r g b)',
    'var(--brand)',
    'rgb(var(--brand))',
    'inherit',
    'unset',
    'transparent',
    'oklch(0.6 0.2 260 / 0)',
    'red 10%',
  ]) {
    await tab.run((palette) => harness.game.render({ palette }), { [role]: colour });
    const used = await tab.run((name) => harness.game.session.config.palette[name], role);
    expect.soft(used, colour).toBe(standard);
    const { message } = (await tab.calls('onError')).at(-1) ?? {};
    expect.soft(message).toContain(`palette.${role} is "${colour}"`);
    expect.soft(message).toContain('not transparent, currentColor, var() or inherit');
  }
});
