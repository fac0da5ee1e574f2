import type { Browser } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium } from './chromium.js';
import { seedPage } from './seedPage.js';
import { Tab, type TabOptions } from './tab.js';

/** Chromium's remark on tests that read a canvas's pixels. */
const READBACK_ADVICE = /^Canvas2D: Multiple readback/;

let browser: Browser;
const tabs: Tab[] = [];

beforeAll(async () => {
  browser = await launchChromium();
});

// Every browser test also checks that the page stayed quiet.
afterEach(async () => {
  const noise = tabs.flatMap((tab) => tab.noise).filter((line) => !READBACK_ADVICE.test(line));
  for (const tab of tabs.splice(0)) await tab.page.context().close();
  expect(noise).toEqual([]);
});

afterAll(() => browser.close());

/** Opens the test page with nothing mounted. */
export async function openTab(options?: TabOptions) {
  const tab = await Tab.open(browser, inject('siteUrl'), options);
  tabs.push(tab);
  return tab;
}

/** Opens the test page with one game on its title screen. */
export async function openGame(id: string, props = {}, options?: TabOptions) {
  return (await openTab(options)).mount(id, props);
}

/** Opens another tab that shares the first one's storage. */
export async function openBeside({ page }: Tab) {
  const tab = new Tab(await page.context().newPage());
  tabs.push(tab);
  await seedPage(tab.page);
  await tab.page.goto(page.url());
  return tab;
}
