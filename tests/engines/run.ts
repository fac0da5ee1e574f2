// Plays every game in Chromium, Firefox and WebKit, and replays Node's runs in each.
// With SCREENSHOTS set to a folder, it saves a picture of each game there.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIFFICULTIES } from '../../src/engine/rules.js';
import { startSite } from '../browser/support/site.js';
import { BUILT_IN_GAMES } from '../support/games.js';
import { record } from '../support/record.js';
import { BROWSERS, type Driver } from './browsers.js';

const STEPS = 60 * 120;

async function waitFor(driver: Driver, condition: string) {
  for (let tries = 0; !(await driver.run(condition)); tries++) {
    assert(tries < 150, `Never true: ${condition}`);
    await sleep(100);
  }
}

async function check(driver: Driver, id: string, name: string) {
  const picture = "document.querySelector('canvas').toDataURL()";
  await driver.open(site.url);
  await driver.run(
    `(window.errors = [], addEventListener('error', (e) => errors.push(e.message)), box.style.width = '500px')`,
  );
  await driver.run(`harness.mount('${id}', { seed: 1 }).then(() => true)`);
  await driver.click('.coinop-primary');
  await waitFor(driver, "harness.game.session.state === 'playing'");
  await driver.run(`(window.before = ${picture}).length`);
  for (const key of ['ArrowLeft', 'ArrowUp'] as const) await driver.press(key);
  await waitFor(driver, `harness.game.actions.length > 0 && before !== ${picture}`);
  await driver.press('p');
  await waitFor(
    driver,
    "getComputedStyle(document.querySelector('.coinop-primary') ?? box).fontWeight === '800'",
  );
  if (process.env.SCREENSHOTS) {
    writeFileSync(join(process.env.SCREENSHOTS, `${name}-${id}.png`), await driver.screenshot());
  }
  await driver.click('.coinop-primary');
  await driver.run('harness.game.finish().then(() => true)');
  await waitFor(driver, "Boolean(document.querySelector('[data-state=over] .coinop-result'))");
  assert.deepEqual(
    await driver.run(
      '[...errors, ...harness.game.calls.onError.map((e) => `${e.message} ${e.cause}`)]',
    ),
    [],
  );

  for (const { recording, ending } of recordings.filter((each) => each.recording.id === id)) {
    const replayed = await driver.run(
      `harness.replay(harness.game.session.game, ${JSON.stringify(recording)})`,
    );
    assert(replayed === ending, `The run at ${recording.options.difficulty} ended differently`);
  }
}

const recordings = await Promise.all(
  BUILT_IN_GAMES.flatMap(({ id }) =>
    DIFFICULTIES.map((level) => record(id, { seed: `engines ${level}`, difficulty: level }, STEPS)),
  ),
);
const site = await startSite();
let [passed, failed] = [0, 0];

for (const [name, find] of Object.entries(BROWSERS)) {
  let driver: Driver;
  try {
    driver = await find()();
  } catch (error) {
    console.error(`NOT RUN ${name}: ${error.message}`);
    failed += BUILT_IN_GAMES.length;
    continue;
  }
  for (const { id } of BUILT_IN_GAMES) {
    try {
      await check(driver, id, name);
      console.log(`ok ${driver.version}: ${id} plays, and ends Node's runs in the same state`);
      passed++;
    } catch (error) {
      console.error(`FAILED ${driver.version}: ${id}: ${error.message}`);
      failed++;
    }
  }
  await driver.close();
}
site.close();
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
