import type { Tab } from './tab.js';

/** Takes a game through each of its screens, and calls `inspect` on every one. */
export async function forEachScreen(tab: Tab, inspect: (screen: string) => Promise<unknown>) {
  async function withPanels(screen: string) {
    await inspect(screen);
    const openers = tab.root.locator('.coinop-when-small button:visible');
    for (let index = 0; index < (await openers.count()); index++) {
      await openers.nth(index).click();
      await inspect(`${screen} panel ${index}`);
      await tab.root.locator('.coinop-primary').click();
    }
  }
  async function enter(state: string, script: string) {
    await tab.run(`(async ({ game } = harness) => { ${script} })()`);
    await tab.reaches(state);
  }

  await tab.run(() => harness.clock.hold());
  await withPanels('title');
  await enter('playing', 'game.handle.start(); await game.score()');
  await tab.run(() => harness.clock.frames(2));
  await inspect('play');
  await enter('paused', 'game.handle.pause()');
  await withPanels('pause');
  await tab.page.keyboard.press('n');
  await inspect('question');
  await enter('over', 'game.handle.resume(); await game.finish()');
  await inspect('result');
  await enter('ready', 'game.handle.quit()');
  await withPanels('title with scores');
}

/** Names what is cut off or out of the root, so that a failure says what to look at. */
export function findMisfits(tab: Tab): Promise<string[]> {
  return tab.root.evaluate((root) => {
    const faults = [];
    for (const element of root.querySelectorAll('button, input, canvas, dd, p, kbd')) {
      if (!element.checkVisibility() || element.closest('.coinop-unseen')) continue;
      const menu = element.closest('.coinop-menu');
      if (menu)
        menu.scrollTop += element.getBoundingClientRect().top - menu.getBoundingClientRect().top;
      const [inner, outer] = [element, menu ?? root].map((each) => each.getBoundingClientRect());
      const overhang = Math.max(
        outer.left - inner.left,
        inner.right - outer.right,
        outer.top - inner.top,
        inner.bottom - outer.bottom,
      );
      const isCut =
        element.matches('button, dd') &&
        Math.max(
          element.scrollWidth - element.clientWidth,
          element.scrollHeight - element.clientHeight - 3,
        ) > 1;
      if (overhang > 1 || isCut) faults.push(`${element.localName} "${element.textContent}"`);
      if (menu) menu.scrollTop = 0;
    }
    return faults;
  });
}
