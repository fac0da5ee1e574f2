import type { Locator } from 'playwright';
import { expect } from 'vitest';
import { openTab } from './fixtures.js';
import type { Tab } from './tab.js';

export interface Place {
  /** The viewport. */
  screen: [width: number, height: number];
  /** A box of the host's. Omitted: the whole width, and any height. */
  slot?: [width: number, height: number];
}

/** A phone with a game some way down a long page. */
export async function openPhone(id: string, { screen, slot }: Place, props = {}) {
  const [width, height] = screen;
  const tab = await openTab({ viewport: { width, height }, hasTouch: true, isMobile: true });
  const size = slot ? `width: ${slot[0]}px; height: ${slot[1]}px` : '';
  await tab.run((css) => {
    document.body.style.margin = '0';
    box.style.cssText = `margin: 150px 0 1500px; ${css}`;
  }, size);
  await tab.mount(id, { volume: 0, seed: 'phone', ...props });
  await tab.run(() => harness.clock.wait(2));
  return tab;
}

/** How far the page must scroll down, or up, to show all of something. */
const distanceTo = (target: Locator) =>
  target.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.round(Math.min(top, Math.max(0, bottom - innerHeight)));
  });

export async function isInView(target: Locator) {
  return Math.abs(await distanceTo(target)) <= 1;
}

export async function centreOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags the page with a finger, wherever that lands, until all of `target` is in view. */
export async function dragIntoView(tab: Tab, target: Locator) {
  const { width, height } = tab.page.viewportSize()!;
  for (let drags = 0; drags < 12 && !(await isInView(target)); drags++) {
    const distance = await distanceTo(target);
    // A browser ignores the first 15 px of a drag.
    const length = Math.sign(distance) * Math.min(Math.abs(distance) + 15, height * 0.4);
    await tab.drag({ x: width / 2, y: height / 2 }, -length);
  }
  expect(await isInView(target), 'a finger can scroll to it').toBe(true);
}

/** Taps a button where it is. Unlike a test runner, it never scrolls to it. */
export async function tapInPlace(tab: Tab, button: Locator) {
  expect(await isInView(button), `${button} is in view`).toBe(true);
  const { x, y } = await centreOf(button);
  await tab.page.touchscreen.tap(x, y);
}
