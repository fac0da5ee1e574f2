import type { Locator, Page } from 'playwright';

export const styleOf = (locator: Locator, property: string) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

/** No time passes for the page's CSS transitions and animations. */
export async function holdTransitions(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
}
