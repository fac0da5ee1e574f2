import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../../support/games.js';
import { startWithDecorations } from '../support/decorations.js';

const only = (...ids: string[]) => BUILT_IN_GAMES.filter(({ id }) => ids.includes(id));

test.each(BUILT_IN_GAMES)('$id draws no Latin digit on an Arabic page', async ({ id }) => {
  const tab = await startWithDecorations(id, {}, { lang: 'ar-EG' });
  await tab.run(async () => {
    const { game, clock } = harness;
    await game.useBot('expert');
    if (!game.session.isRealTime) await game.score(1500);
    await clock.frames(150, 100);
  });
  const words = await tab.run(() => written.map(({ words }) => words).join(' '));
  expect(words).toMatch(/[٠-٩]/);
  expect(words).not.toMatch(/\d/);
});

/** The box round the player's figure, in the playfield's units. Each runs in the page. */
const FIGURES = {
  frogger: ({ frog, interlude }) => !interlude && [frog.x * 40, 34 + frog.y * 40, 16],
  jogger: ({ jogger }) => [jogger.x, jogger.y + 31, 20],
  'scorpion-roundup': ({ net }) => net.isShown && [net.x, net.y, 18],
  'coding-wizard': ({ wizard: { x, y } }) => [
    x - Math.min(Math.max(x - 136, 0), 528),
    y - Math.min(Math.max(y - 104, 0), 592) - 5,
    10,
  ],
};

/** Each puts the player at a height, from 0 to 1, down the middle of the playfield. */
const PLACES = {
  frogger: ({ frog }, down) => Object.assign(frog, { y: 1 + Math.round(down * 11), hop: null }),
  jogger: ({ jogger }, down) => {
    const at = { x: 250, y: 30 + down * 440 };
    Object.assign(jogger, at, { last: at });
  },
  'scorpion-roundup': ({ net }, down) => {
    const at = { x: 240, y: down * 320 };
    Object.assign(net, at, { previous: at, isShown: true });
  },
  'coding-wizard': ({ wizard }, down) => {
    const y = down < 0.5 ? down * 208 : 592 + down * 208;
    Object.assign(wizard, { y, lastY: y });
  },
};

/** What makes each game show its banners, besides the one that it opens with. */
const NEWS = {
  frogger: [{ type: 'extraLife' }, { type: 'score', reason: 'level', delta: 1000 }],
  jogger: [
    { type: 'finished' },
    { type: 'sweeperCalled' },
    { type: 'shielded', at: { x: 250, y: 250 } },
  ],
  'scorpion-roundup': [
    { type: 'levelUp', level: 2 },
    { type: 'escaped', scorpion: { x: 240, y: 160 } },
  ],
  'coding-wizard': [{ type: 'levelUp', level: 5 }, { type: 'bossArrived' }],
};

test.each(only(...Object.keys(FIGURES)))('no words cover the player in $id', async ({ id }) => {
  const tab = await startWithDecorations(id);
  const { shown, covering } = await tab.run(`(async () => {
    const { game, clock } = harness;
    const { run } = game.session.attempt;
    const [shown, covering] = [new Set(), []];
    async function look() {
      written.length = 0;
      await clock.frames(1);
      const [x, y, reach] = (${FIGURES[id]})(game.state);
      for (const { words, box } of written.filter(({ box }) => box)) {
        shown.add(words);
        const isClear =
          box.left > x + reach || box.right < x - reach || box.top > y + reach || box.bottom < y - reach;
        if (!isClear) covering.push(words);
      }
    }
    for (let frame = 0; frame < 20; frame++) await look();
    // The rules stand still from here, so that the player can be put anywhere.
    const news = ${JSON.stringify(NEWS[id])};
    run.step = () => news.splice(0);
    for (let step = 0; step <= 40; step++) {
      (${PLACES[id]})(game.state, step / 40);
      await look();
    }
    return { shown: [...shown], covering };
  })()`);
  expect(shown.length).toBeGreaterThanOrEqual(NEWS[id].length);
  expect(covering).toEqual([]);
});

test('a banner is lettered once, on a picture that keeps nothing of the last one', async () => {
  const bannerAfter = async (levels: number[]) => {
    const tab = await startWithDecorations('scorpion-roundup');
    return tab.run(async (reached) => {
      for (const level of reached) {
        const news = [{ type: 'levelUp', level }];
        harness.game.session.attempt.run.step = () => news.splice(0);
        written.length = 0;
        await harness.clock.frames(100);
      }
      return {
        letterings: written.filter(({ box }) => !box).length,
        words: written.at(-1).words,
        picture: written.at(-1).image.toDataURL(),
      };
    }, levels);
  };
  const alone = await bannerAfter([2]);
  expect(alone).toMatchObject({ words: 'Level 2', letterings: 1 });
  expect(await bannerAfter([1000, 2])).toEqual(alone);
});

test.each(only('frogger', 'jogger', 'coding-wizard'))(
  'a marker shows the player in $id until the first move',
  async ({ id }) => {
    const tab = await startWithDecorations(id, {}, { reducedMotion: 'reduce' });
    const markerPlaces = () =>
      tab.run(async () => {
        marks.length = 0;
        await harness.clock.frames(20);
        return new Set(marks).size;
      });
    expect(await markerPlaces()).toBe(1);
    await tab.run(() => harness.game.useBot('perfect').then(() => harness.clock.frames(150)));
    expect(await markerPlaces()).toBe(0);
  },
);

test.each(only('2048').flatMap(() => ['reduce', 'no-preference']))(
  '2048 cheers a new best tile once, and briefly (motion: %s)',
  async (reducedMotion) => {
    const initialBoard = [
      [1024, 1024, 0],
      [64, 64, 0],
      [0, 0, 0],
    ];
    const tab = await startWithDecorations('2048', { initialBoard, target: 8 }, { reducedMotion });
    const wordsAfter = (action, frames) =>
      tab.run(
        async ([sent, count]) => {
          if (sent) harness.game.session.send(sent);
          await harness.clock.frames(count);
          written.length = 0;
          await harness.clock.frames(1);
          return written.filter(({ box }) => box).map(({ words }) => words);
        },
        [action, frames],
      );
    const left = { type: 'move', direction: 'left' };
    await tab.run(() => void (harness.game.state.phase = 'continuing'));
    expect(await wordsAfter(left, 10)).toEqual(['Best tile', '2048', '+128']);
    expect(await wordsAfter(null, 60)).toEqual([]);
    await wordsAfter({ type: 'undo' }, 1);
    expect(await wordsAfter(left, 10)).toEqual(['+2,048', '+128']);
  },
);
