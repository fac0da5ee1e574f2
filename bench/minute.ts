import { countCommits } from '../tests/browser/support/commits.js';
import { Tab } from '../tests/browser/support/tab.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { printTable } from './figures.js';
import { busyRun, startRecorded } from './scenes.js';
import { traceTasks, warmUp } from './tasks.js';

const SECONDS = 60;

async function callbacksInASecond(tab: Tab, script: string): Promise<number> {
  await tab.run(script);
  await tab.page.waitForTimeout(1500);
  const before = await tab.run(() => harness.probes.callbacks);
  await tab.page.waitForTimeout(1000);
  return (await tab.run(() => harness.probes.callbacks)) - before;
}

export async function minute({ browser, url }) {
  const rows = [];
  for (const { id, name } of BUILT_IN_GAMES) {
    const scene = await busyRun(id, SECONDS + 5);
    const tab = await Tab.open(browser, url, { width: 640 });
    await tab.page.addInitScript(countCommits);
    await tab.page.reload();
    await tab.run(warmUp, id);
    const stopTracing = await traceTasks(browser, tab, 'play');
    const stopFeeding = await startRecorded(tab, scene);
    await tab.run(() => (commits = { all: 0, idle: 0 }));
    await tab.page.waitForTimeout(SECONDS * 1000);
    const { all, idle } = await tab.run(() => commits);
    const longest = await stopTracing();
    if (!(await tab.run(() => harness.ears.starts))) throw new Error(`${id} made no sound`);

    await stopFeeding();
    const callbacks = [];
    for (const script of [
      'harness.game.handle.pause()',
      'harness.game.handle.resume(); document.body.style.height = "9000px"; scrollTo(0, 5000)',
      'harness.game.unmount()',
    ]) {
      callbacks.push(await callbacksInASecond(tab, script));
    }
    await tab.page.context().close();
    rows.push({
      Game: name,
      'Longest task, ms': longest,
      'React commits': all,
      'Commits that changed no DOM': idle,
      'Callbacks paused, off screen, unmounted': callbacks.join(', '),
    });
  }
  printTable('A minute of play, with sound', rows);
}
