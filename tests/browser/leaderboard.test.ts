import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { createLeaderboard } from '../../src/server.js';
import { playerAt, SECRET } from '../support/contest.js';
import { emptyDatabase } from '../support/database.js';
import { botReplay } from '../support/replays.js';
import { findViolations } from './support/axe.js';
import { openPhone } from './support/finger.js';
import { openGame, openTab } from './support/fixtures.js';
import { findMisfits } from './support/screens.js';

/** A leaderboard on another origin than the page's. `held` keeps the replies of some types waiting. */
async function serveBoards(boards, options = {}) {
  const allowOrigins = [inject('siteUrl')];
  const db = await emptyDatabase();
  const leaderboard = createLeaderboard({ db, secret: SECRET, boards, allowOrigins, ...options });
  await leaderboard.forget('nobody');
  // The harness plays faster than a clock.
  const { now } = Date;
  let aheadMs = 0;
  Date.now = () => now() + aheadMs;
  const [held, requests] = [{}, []];
  async function handle(request) {
    const { type = 'standings' } = await request
      .clone()
      .json()
      .catch(() => ({}));
    requests.push(`${request.method} ${type}`);
    if (type === 'run') aheadMs += 600_000;
    const response = await leaderboard.fetch(request);
    await held[type];
    return response;
  }
  const server = createServer(createRequestListener(handle)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    Date.now = now;
  });
  const props = { leaderboard: `http://127.0.0.1:${server.address().port}/`, muted: true };
  return { ...leaderboard, props, held, requests, rival: (id) => playerAt(handle, id) };
}

const FOREVER = new Promise(() => {});
const says = (tab, words) => tab.root.getByText(words).first().waitFor();

async function playTo(tab, points: number) {
  await tab.run(() => (harness.clock.hold(), harness.game.handle.start()));
  await tab.reaches('playing');
  await tab.run((to) => harness.game.score(to).then(harness.game.handle.finish), points);
}

test('two browsers play with real keys, see each other’s scores, and watch each other’s runs', async () => {
  const { props, requests, top } = await serveBoards([{ game: '2048' }]);
  const tabs = [await openGame('2048', props), await openGame('2048', props)];
  const scores = [];
  for (const [index, tab] of tabs.entries()) {
    await tab.play({ holdClock: false });
    while ((await tab.status()).score <= (scores[0] ?? 0)) {
      for (const key of ['Left', 'Down', 'Right', 'Up'])
        await tab.page.keyboard.press(`Arrow${key}`);
    }
    scores.unshift((await tab.status()).score);
    await tab.run(() => harness.game.handle.finish());
    await says(tab, 'Number 1 on the leaderboard');
    await tab.root.getByRole('textbox').fill(['Ann', '\u202e<b>Bo'][index]);
  }
  await expect
    .poll(() => top({ game: '2048' }))
    .toMatchObject([{ name: '<b>Bo' }, { name: 'Ann' }]);

  for (const tab of tabs) {
    await tab.run(() => harness.game.handle.quit());
    await tab.button('High scores').click();
    const cells = tab.page
      .getByRole('table', { name: 'Leaderboard' })
      .locator('td:not(:last-child)');
    await expect
      .poll(async () => (await cells.allInnerTexts()).map((text) => text.trim()))
      .toEqual(['1', '<b>Bo', `${scores[0]}`, '2', 'Ann', `${scores[1]}`]);
  }
  const [ann] = tabs;
  await ann.pauseBetweenClicks();
  await ann.button('Watch run: <b>Bo').click();
  await ann.root.locator('[aria-busy=false]').waitFor();
  await ann.page.keyboard.press('End');
  expect((await ann.status()).score).toBe(scores[0]);
  await ann.page.keyboard.press('Escape');
  await ann.button('Play').waitFor();
  expect(requests.filter((it) => it.startsWith('OPTIONS'))).toEqual([]);
});

test('a page that is reloaded before the answer gets its reward, and its run is in once', async () => {
  const onRun = vi.fn(() => 'COUPON');
  const { props, held, top } = await serveBoards([{ game: 'frogger' }], { onRun });
  held.run = FOREVER;
  const tab = await openGame('frogger', props);
  await playTo(tab, 30);
  await says(tab, 'Checking your run…');
  await expect.poll(() => onRun.mock.calls).toHaveLength(1);
  delete held.run;
  await tab.page.reload();
  await tab.mount('frogger', props);
  await expect.poll(() => tab.calls('onVerified')).toMatchObject([{ rank: 1, reward: 'COUPON' }]);
  const lists = [await top({ game: 'frogger' }), await tab.stored('frogger'), onRun.mock.calls];
  expect(lists.map(({ length }) => length)).toEqual([1, 1, 1]);
});

test('nothing is asked until the game is scrolled to, and a silent server only delays play', async () => {
  const { props, held, requests } = await serveBoards([{ game: 'jogger' }]);
  const tab = await openTab();
  await tab.run(() => (box.style.marginTop = '4000px'));
  await tab.mount('jogger', props);
  await expect.poll(() => tab.run(() => Boolean(harness.game.session.booth))).toBe(true);
  await tab.run(() => harness.clock.wait(10));
  expect(requests).toEqual([]);
  await tab.root.scrollIntoViewIfNeeded();
  await expect.poll(() => requests).toEqual(['GET standings']);

  held.ticket = FOREVER;
  await tab.run(() => {
    harness.clock.hold();
    window.faded = [];
    box.addEventListener('transitionend', ({ target, propertyName }) => {
      const isNotice = propertyName === 'opacity' && target.closest('.coinop-notice');
      if (isNotice) faded.push([target.textContent, getComputedStyle(target).opacity]);
    });
  });
  await tab.button('Play').click();
  await tab.reaches('playing');
  await expect
    .poll(() => tab.run(() => faded))
    .toEqual([
      ['Starting…', '1'],
      ['Practice run.', '0'],
    ]);
});

test.each(['light', 'dark'])(
  'Retry, and the player’s row in HighScores, can be read: %s',
  async (theme) => {
    const { props, held, rival } = await serveBoards([{ game: '2048', daily: true }], {
      identify: () => ({ id: 1 }),
    });
    const issued = await rival('ann').ticket({ game: '2048', daily: true });
    await rival('ann').post(issued, (await botReplay('2048', { seed: issued.seed }, 90)).text);
    held.ticket = FOREVER;
    const tab = await (await openGame('2048', { ...props, theme, daily: true })).approach();
    await tab.button('Play').click();
    await tab.button('Retry').waitFor();
    const colours = await tab.button('Retry').evaluate((button) => {
      const [own, notice] = [button, button.parentElement].map((it) => getComputedStyle(it));
      return [own.color, own.backgroundColor, notice.backgroundColor, notice.color];
    });
    expect(colours.slice(0, 2)).toEqual(colours.slice(2));

    await tab.run(() => harness.game.unmount());
    await tab.mount('high-scores', { game: '2048', leaderboard: props.leaderboard, theme });
    await tab.page.locator('tr[aria-current]').waitFor();
    expect(await findViolations(tab)).toEqual([]);
  },
);

test.each([
  ['2048', [320, 568], 'dark'],
  ['scorpion-roundup', [844, 340], 'light'],
  ['frogger', [390, 700], 'light'],
  ['jogger', [300, 250], 'light'],
  ['coding-wizard', [900, 700], 'dark'],
])('%s’s full table fits %j, and passes axe', async (id, screen, theme) => {
  const { props, rival } = await serveBoards([{ game: id }]);
  for (let index = 0; index < 11; index++) {
    const player = rival(`p${index}`);
    const issued = await player.ticket({ game: id });
    await player.post(
      issued,
      (await botReplay(id, { seed: issued.seed }, 900)).text,
      'WWWWWWWWWWWW',
    );
  }
  const tab = await (await openPhone(id, { screen }, { ...props, theme, seed: null })).approach();
  async function inspect(mayScroll = false) {
    expect([...(await findMisfits(tab, { mayScroll })), ...(await findViolations(tab))]).toEqual(
      [],
    );
  }
  await playTo(tab, 3);
  await says(tab, /Number \d+ on the leaderboard/);
  await inspect();
  await tab.run(() => harness.game.handle.quit());
  await inspect();
  await tab.button('High scores').dispatchEvent('click');
  await tab.button('Watch run: You').waitFor();
  await inspect(screen[1] < 300);
});
