import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { playerAt } from '../support/contest.js';
import { startPostgres } from '../support/postgres.js';
import { botReplay } from '../support/replays.js';
import { installExample } from './apps.js';
import { launch } from './launch.js';
import { newTab } from './play.js';

const TABLE = { game: 'scorpion-roundup', variant: 'roundSeconds=30' };

let app;
beforeAll(() => void (app = installExample('leaderboard')));

async function start(command, env = {}) {
  const site = await launch(app, command, { PORT: 0, ...env });
  onTestFinished(site.kill);
  return { ...site, player: (id) => playerAt(fetch, id, `${site.url}/api/scores`) };
}

/** A bot's first seconds, sent once they have passed. */
async function enter(player) {
  const issued = await player.ticket(TABLE);
  const { run, text } = await botReplay(TABLE.game, { seed: issued.seed, roundSeconds: 30 }, 240);
  await expect
    .poll(async () => (await player.post(issued, text)).status, { interval: 1000 })
    .toBe(200);
  return run.status.score;
}

test('DATABASE_URL puts it on PostgreSQL, where two browsers see each other’s scores', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.close);
  const { url } = await start(['npm', 'start'], { DATABASE_URL: postgres.url });
  const tabs = [await newTab({ width: 1200 }), await newTab({ width: 390 })];
  for (const [index, tab] of tabs.entries()) {
    await tab.page.goto(url);
    await tab.button('Play').click();
    // With nobody at the net, its lives soon end the run.
    await tab.page.getByRole('textbox').fill(`Player ${index}`, { timeout: 120_000 });
    await tab.root.getByText(`Number ${index + 1} on the leaderboard`).waitFor();
  }
  for (const tab of tabs) {
    const table = tab.page.getByRole('group', { name: 'High scores' }).last();
    await table.scrollIntoViewIfNeeded();
    await expect
      .poll(() => table.innerText(), { timeout: 75_000 })
      .toMatch(/1\s+Player 0\s+0\s+2\s+Player 1/);
    await tab.page.close();
    expect(tab.noise).toEqual([]);
  }
  expect(existsSync(join(app, 'data/pglite'))).toBe(false);
});

test('on PGlite it refuses a second process, and keeps its scores when it is killed', async () => {
  const first = await start(['node', 'server.js']);
  const score = await enter(first.player('ann'));
  await expect(start(['node', 'server.js'])).rejects.toThrow(
    /Exit 1: Another process is using .*pglite/,
  );
  await first.kill();

  const second = await start(['node', 'server.js']);
  expect((await second.player('ann').standings(TABLE)).own).toMatchObject({ name: 'ann', score });
});
