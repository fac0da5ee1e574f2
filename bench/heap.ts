import { Tab } from '../tests/browser/support/tab.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { printTable } from './figures.js';

/** Runs in the page: bot play at ten frames a second of game time, starting again when a run ends. */
async function playFor(minutes) {
  const { game, clock } = harness;
  await game.useBot('expert');
  for (let second = 0; second < minutes * 60; second++) {
    game.handle.start();
    if (!game.session.isLive) game.handle.restart();
    if (!game.session.isRealTime) await game.score(game.handle.getStatus().score + 30);
    await clock.frames(10, 100);
    // What the test page records is not the game's growth.
    for (const list of [game.actions, ...Object.values(game.calls)]) list.length = 0;
  }
}

async function remount([id, times]) {
  for (let round = 0; round < times; round++) {
    harness.game.unmount();
    (await harness.mount(id)).handle.start();
    await harness.game.score(1);
    await harness.clock.frames(10);
  }
}

export async function heap({ browser, url }) {
  const rows = [];
  for (const { id, name } of BUILT_IN_GAMES) {
    const tab = await Tab.open(browser, url, { width: 320 });
    const devtools = await tab.page.context().newCDPSession(tab.page);
    async function megabytes() {
      for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
    }
    async function growthOver(script, argument) {
      const before = await megabytes();
      await tab.run(script, argument);
      return ((await megabytes()) - before).toFixed(2);
    }

    await (await tab.mount(id)).play();
    await tab.page.waitForFunction(() => harness.ears.starts > 0, null, { polling: 100 });
    await tab.run(playFor, 1);
    const playing = await growthOver(playFor, 10);
    await tab.run(remount, [id, 5]);
    rows.push({
      Game: name,
      'Ten minutes of play, MB': playing,
      '50 remounts, MB': await growthOver(remount, [id, 50]),
    });
    await tab.page.context().close();
  }
  printTable('Growth of the JavaScript heap, after collection', rows);
}
