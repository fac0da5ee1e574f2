import axe from 'axe-core';
import type { Tab } from './tab.js';

const WCAG_2_2_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export async function findViolations(tab: Tab): Promise<string[]> {
  if (!(await tab.run(() => 'axe' in window))) await tab.run(`${axe.source}; 0`);
  const { violations } = await tab.run((runOnly) => window.axe.run({ runOnly }), WCAG_2_2_AA);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
