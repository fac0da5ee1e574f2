import type { Page } from 'playwright';

/**
 * Gives a page's `Math.random` a seed from the test's own, so that a game with no `seed` makes up
 * the same one each time. A window's name outlives a reload, after which ids must not repeat.
 */
export function seedPage(page: Page) {
  return page.addInitScript(`{
    window.name += '.';
    let state = ${Math.floor(Math.random() * 2 ** 31)} + window.name.length * 1000003;
    Math.random = () => {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
    };
  }`);
}
