// Plays every game in Chromium, Firefox and WebKit, verifies each run in Node, and checks the
// golden replays, colours and sharpness in each, and colours in a Firefox that resists fingerprinting.
// With SCREENSHOTS set to a folder, it saves a picture of each game there.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyReplay } from '../../src/server.js';
import { startSite } from '../browser/support/site.js';
import { BUILT_IN_GAMES } from '../support/games.js';
import { goldens } from '../support/goldenFiles.js';
import { BROWSERS, findFirefox, type Driver } from './browsers.js';
import { COLOURS, READ_COLOURS } from './colours.js';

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

  const [played] = await driver.run('harness.game.calls.onGameOver');
  const { ok, score, stats } = await verifyReplay(played.replay);
  assert.deepEqual({ ok, score, stats }, { ok: true, score: played.score, stats: played.stats });

  for (const { name, text, verdict, trail } of goldens.filter(({ game }) => game === id)) {
    assert.deepEqual(await driver.run(`harness.outcomeOf('${text}')`), { verdict, trail }, name);
  }

  await driver.run(`harness.game.render({ replay: '${played.replay}' })`);
  await waitFor(driver, 'harness.game.session.theatre?.showing?.run.steps > 1');
  if (process.env.SCREENSHOTS) {
    const file = join(process.env.SCREENSHOTS, `${name}-${id}-replay.png`);
    writeFileSync(file, await driver.screenshot());
  }
}

async function showOneGame(driver: Driver) {
  await driver.open(site.url);
  await driver.run(
    `(box.style.width = '300px', harness.mount('${BUILT_IN_GAMES[0].id}').then(() => true))`,
  );
}

async function checkColours(driver: Driver) {
  await showOneGame(driver);
  assert.deepEqual(await driver.run(READ_COLOURS), Object.values(COLOURS));
}

async function checkScrambledColours(driver: Driver) {
  await checkColours(driver);
  const readBack = await driver.run(`(() => {
    const pen = document.createElement('canvas').getContext('2d');
    pen.fillRect(0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data.join();
  })()`);
  assert.notEqual(readBack, '0,0,0,255', 'This browser does not scramble what is read');
}

async function checkSharpness(driver: Driver) {
  await showOneGame(driver);
  const canvas = "document.querySelector('canvas')";
  const density = `(${canvas}.width / ${canvas}.clientWidth / devicePixelRatio).toFixed(1)`;
  for (const [css, wanted] of [
    ['', 1],
    ['transform: scale(2)', 2],
    ['rotate: 45deg', 1],
    ['scale: 2', 2],
    ['zoom: 1.5', 1.5],
    ['margin-top: 9000px', 0],
  ]) {
    await driver.run(`(box.style.cssText = 'width: 300px; ${css}')`);
    await waitFor(driver, `${density} == ${wanted} /* ${css} */`);
  }
}

async function checkBack(driver: Driver) {
  // A script can be lost with the page that is leaving.
  const patient = { ...driver, run: (script: string) => driver.run(script).catch(() => false) };
  await driver.open(site.url);
  await driver.run(`harness.mountTable('back').then(() => (window.hasStayedAlive = true))`);
  await driver.run(`void setTimeout(() => (location.href = '?next'))`);
  await waitFor(patient, `location.search === '?next' && Boolean(window.harness)`);
  await driver.run(`harness.mountTable('back').then(() => harness.table.add({ score: 7 }))`);
  await driver.run('void setTimeout(() => history.back())');
  await waitFor(patient, 'window.hasStayedAlive /* the page came from the cache */');
  await waitFor(patient, 'harness.table.best === 7');
}

const site = await startSite();
let [passed, failed] = [0, 0];

type Checks = Record<string, (driver: Driver) => Promise<void>>;

async function runIn(name: string, find: () => () => Promise<Driver>, checks: Checks) {
  let driver: Driver;
  try {
    driver = await find()();
  } catch (error) {
    console.error(`NOT RUN ${name}: ${error.message}`);
    failed += Object.keys(checks).length;
    return;
  }
  for (const [claim, run] of Object.entries(checks)) {
    try {
      await run(driver);
      console.log(`ok ${driver.version}: ${claim}`);
      passed++;
    } catch (error) {
      console.error(`FAILED ${driver.version}: ${claim}: ${error.message}`);
      failed++;
    }
  }
  await driver.close();
}

for (const [name, find] of Object.entries(BROWSERS)) {
  const plays = BUILT_IN_GAMES.map(({ id }) => [
    `${id} plays, verifies, and gives its golden replays' results`,
    (driver: Driver) => check(driver, id, name),
  ]);
  await runIn(name, find, {
    ...Object.fromEntries(plays),
    'every form of CSS colour is read': checkColours,
    'the canvas follows its size on screen': checkSharpness,
    // Playwright turns Chromium's back-forward cache off, and Puppeteer cannot go on after it.
    ...(name !== 'Chromium' && { 'scores are fresh after Back': checkBack }),
  });
}
await runIn('Firefox', () => findFirefox({ 'privacy.resistFingerprinting': true }), {
  'colours are right under resistFingerprinting': checkScrambledColours,
});
site.close();
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
