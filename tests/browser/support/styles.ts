import type { Locator } from 'playwright';

export const styleOf = (locator: Locator, property: string) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);
