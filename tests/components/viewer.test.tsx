import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { componentOf } from '../../src/components/GameShell/componentOf.js';
import { Arcade, CodingWizard, createGame, Frogger, Game2048 } from '../../src/index.js';
import { adapt } from '../../src/runtime/adapt.js';
import { verifyReplay } from '../../src/server.js';
import { components } from '../support/components.js';
import { takeOverFrames } from '../support/frames.js';
import { GAMES } from '../support/games.js';
import { loaded, mountGame } from '../support/mount.js';
import { botReplay, forge, takeApart } from '../support/replays.js';
import { tally } from '../support/tally.js';
import { expectToVerify } from '../support/verified.js';

const user = userEvent.setup({ delay: null });
const button = (name) => screen.queryByRole('button', { name });
const click = (name) => user.click(button(name));
const slider = () => screen.getByRole('slider', { name: 'Position' });
const time = () => slider().getAttribute('aria-valuetext');
const seekTo = (fraction) =>
  fireEvent.input(slider(), { target: { value: fraction * slider().max } });
const untilLoaded = async () => {
  await loaded();
  await waitFor(() =>
    expect(screen.getByRole('group', { name: 'Replay' })).toHaveAttribute('aria-busy', 'false'),
  );
};
async function watch(Game, props) {
  const game = mountGame(Game, props);
  await untilLoaded();
  return game;
}

const hopping = await botReplay('frogger', { seed: 'hops', difficulty: 'hard', lives: 5 }, 1800);

describe.each(GAMES)('$name', ({ name }) => {
  test('Watch run shows the run to its very end, and Back brings the result back', async () => {
    const frames = takeOverFrames();
    const game = mountGame(components[name], { muted: true });
    game.command('start');
    await game.score();
    game.command('finish');
    const [result] = game.calls('onGameOver');
    const ended = JSON.stringify(game.session.attempt.run.state);
    const [logged, stored] = [game.log.length, new Map(game.storage.items)];
    expect(screen.getAllByRole('button', { name: /play/i })).toHaveLength(1);

    await click('Watch run');
    await untilLoaded();
    expect([button('Play again'), game.ref.current.getStatus().score]).toEqual([null, 0]);
    frames.run(600, 100, () => !button('Pause'));
    expect(JSON.stringify(game.session.shown.run.state)).toBe(ended);
    expect(Object.values(game.hud())[0]).toBe(`${result.score}`);
    frames.run(70);
    expect(frames.waiting.size).toBe(0);

    await click('Back');
    expect(button('Play again')).toBeVisible();
    expect([game.log.length, game.storage.items, game.root.dataset.state]).toEqual([
      logged,
      stored,
      'over',
    ]);
  });
});

test('the replay prop plays by itself, fires nothing, stores nothing and takes no press', async () => {
  const frames = takeOverFrames();
  const features = { titleScreen: false };
  const game = await watch(Frogger, { replay: hopping.text, features, demo: true });
  for (const control of ['up', 'restart', 'music', 'pause']) game.press(control);
  game.command('finish');
  await user.click(game.root);
  await user.keyboard('nmw');
  frames.run(310, 100);
  expect([time(), game.ref.current.getStatus().stats]).toEqual([
    '0:30 / 0:30',
    hopping.run.status.stats,
  ]);
  expect([game.log, game.storage.items.size, game.root.dataset.state]).toEqual([[], 0, 'ready']);
});

test('it pauses, goes at four speeds, and starts again from the end', async () => {
  const frames = takeOverFrames();
  const { session } = await watch(Frogger, { replay: hopping.text });
  function stepsInASecond() {
    frames.run(1, 100);
    const { steps } = session.shown.run;
    frames.run(10, 100);
    return session.shown.run.steps - steps;
  }
  const paces = [];
  for (const speed of ['1×', '2×', '4×', '½×']) {
    paces.push(stepsInASecond());
    await click(`Speed: ${speed}`);
  }
  await click('Pause');
  expect([...paces, stepsInASecond(), frames.waiting.size]).toEqual([60, 120, 240, 30, 0, 0]);
  seekTo(1);
  await click('Play');
  expect([time(), stepsInASecond()]).toEqual(['0:00 / 0:30', 60]);
});

test.each(['coding-wizard', 'scorpion-roundup', 'jogger', '2048'])(
  'a seek in %s, forward or back, comes to the state that playing does',
  async (id) => {
    const frames = takeOverFrames();
    const { name, realTime } = GAMES.find((game) => game.id === id);
    const { text } = await botReplay(id, {}, realTime ? 900 : 7000);
    const { session } = await watch(components[name], { replay: text });
    const now = () => JSON.stringify([session.shown.run.state, session.shown.run.random]);
    const seen = new Map();
    act(() => {
      for (
        const { showing } = session.theatre;
        !showing.playback.isFinished;
        showing.playback.advance()
      ) {
        if (showing.playback.position % 50 === 49) seen.set(showing.playback.position, now());
      }
    });
    frames.run(1);
    const { length } = session.theatre.showing.playback;
    for (const [position, state] of [...seen].reverse()) {
      act(() => session.theatre.seekTo(position / length));
      expect(now()).toBe(state);
    }
    expect(Math.max(...seen.keys())).toBeGreaterThan(300);
  },
);

test('keys work it as they would a video', async () => {
  takeOverFrames();
  const { root, update } = await watch(Frogger, { replay: hopping.text });
  act(() => root.focus());
  const after = async (keys) => (await user.keyboard(keys), time().slice(0, 4));
  expect([
    await after('{ArrowRight}{ArrowRight}'),
    await after('{ArrowLeft}'),
    await after('{End}'),
    await after('{Home}{ArrowLeft}'),
  ]).toEqual(['0:10', '0:05', '0:30', '0:00']);
  await user.keyboard('{ArrowUp}{ArrowUp}{ArrowUp}{ArrowDown} ');
  expect([button('Speed: 2×'), button('Play')]).not.toContain(null);
  await user.keyboard('p');
  expect(button('Pause')).toBeVisible();
  update({ keys: { pause: ['k'] } });
  await user.keyboard('pkkk');
  expect(button('Play')).toBeVisible();
  update({ paused: true });
  expect(button('Play')).toHaveAttribute('aria-disabled', 'true');
});

test('under reduced motion, the page’s replay waits to be played', async () => {
  const frames = takeOverFrames();
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduced-motion') }));
  await watch(Frogger, { replay: hopping.text });
  expect([button('Pause'), frames.waiting.size]).toEqual([null, 0]);
});

test('whoever plays it themselves has its seed, its rules and its score to beat, until it is taken away', async () => {
  takeOverFrames();
  const game = await watch(Frogger, { replay: hopping.text, seed: 'other', timeLimit: 99 });
  await click('Play it yourself');
  expect(game.hud()).toMatchObject({
    Lives: '5',
    'To beat': hopping.run.status.score.toLocaleString('en'),
  });
  game.command('finish');
  expect(game.calls('onGameOver')).toMatchObject([
    { seed: 'hops', difficulty: 'hard', variant: 'lives=5' },
  ]);
  await click('Watch run');
  await untilLoaded();
  expect(time()).toBe('0:00 / 0:00');
  await user.keyboard('{Escape}');
  await click('Quit');
  await untilLoaded();
  expect(time()).toBe('0:00 / 0:30');

  game.update({ replay: null });
  await click('Play');
  game.command('finish');
  expect(game.calls('onGameOver')[1]).toMatchObject({ seed: 'other', variant: 'timeLimit=99' });
});

test.each([
  ['start()', ({ command }) => command('start')],
  ['the button', async () => fireEvent.click(await screen.findByText('Play it yourself'))],
])('%s waits for a replay that is still loading, and then plays under it', async (_how, start) => {
  takeOverFrames();
  const game = mountGame(Frogger, { replay: hopping.text });
  await start(game);
  await waitFor(() => expect(game.calls('onStart')).toMatchObject([{ seed: 'hops' }]));
  expect([game.root.dataset.state, game.hud().Lives]).toEqual(['playing', '5']);
});

test('it says what it is as it begins, and how the run ended', async () => {
  takeOverFrames();
  const { text, run } = await botReplay('frogger', { roundSeconds: 10 }, 600);
  await watch(Frogger, { replay: text });
  const said = () =>
    screen
      .getAllByRole('status')
      .map(({ textContent }) => textContent)
      .join('');
  const captions = [0, 0.5, 1].map((fraction) => (seekTo(fraction), said()));
  const score = run.status.score.toLocaleString('en');
  expect(captions).toEqual(['Frog Crossing · Replay', '', `Time’s up! Score: ${score}`]);
});

test('they also have the map that was dealt on its title, each time', async () => {
  takeOverFrames();
  const first = mountGame(CodingWizard);
  first.press('newMap');
  ['start', 'finish'].forEach(first.command);
  const { land } = first.session.attempt.run.state;
  first.unmount();
  const { session, command, calls } = await watch(CodingWizard, {
    replay: first.calls('onGameOver')[0].replay,
  });
  for (const start of ['Play it yourself', 'Play again']) {
    await click(start);
    expect(session.attempt.run.state.land).toEqual(land);
    command('finish');
  }
  await expectToVerify(calls('onGameOver')[1]);
});

test('a replay that is unmounted as it loads goes no further', async () => {
  const tick = vi.fn();
  const definition = tally({ rules: { tick } });
  const header = ['tally', 1, 's', { difficulty: 'normal' }, 432_000, 'host', false, 7_200_000];
  const { unmount } = mountGame(createGame(definition), { replay: forge(header) });
  await waitFor(() => expect(tick).toHaveBeenCalled(), { interval: 1 });
  unmount();
  const { length } = tick.mock.calls;
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(tick.mock.calls.length).toBe(length);
  expect(length).toBeLessThan(432_000);
});

test('a daily game shows a replay, but is not played under it', async () => {
  takeOverFrames();
  const game = await watch(Frogger, { replay: hopping.text, daily: true });
  expect(button('Play it yourself')).toBeNull();
  await click('Continue');
  await click('Play');
  game.command('finish');
  expect(game.calls('onGameOver')).toMatchObject([{ variant: '', streak: 1 }]);
});

const { header, bytes } = takeApart(hopping.text);
test.each([
  ['cut short', hopping.text.slice(0, -9), 'is damaged', 'cut short'],
  ['no replay at all', 'hello, world', 'is damaged', 'not a replay'],
  ['impossible', forge(header.with(5, 'rules'), bytes), 'is damaged', 'ended by rules'],
  [
    'of another game',
    forge(header.with(0, 'jogger'), bytes),
    'another game',
    '"jogger", not frogger',
  ],
  ['of a later version', forge(header.with(1, 99), bytes), 'another game or version', 'version 99'],
])(
  'a text that is %s says so, and the game can still be played',
  async (_what, replay, shown, told) => {
    const { calls, root, command } = mountGame(Frogger, { replay });
    await loaded();
    expect(await screen.findByRole('alert')).toHaveTextContent(shown);
    expect(calls('onError')).toMatchObject([
      { kind: 'props', message: expect.stringContaining(told) },
    ]);
    await click('Continue');
    await click('Play');
    expect(root.dataset.state).toBe('playing');
    command('quit');
    expect([button('Easy'), screen.queryByRole('alert')].map(Boolean)).toEqual([true, false]);
  },
);

test.each([[''], [null], [{}]])('a replay of %j leaves the title', (replay) => {
  const { calls } = mountGame(Frogger, { replay });
  expect([Boolean(button('Play')), calls('onError').length]).toEqual([true, replay ? 1 : 0]);
});

test('a new text takes the place of one that is still loading', async () => {
  takeOverFrames();
  const { update } = mountGame(Frogger, { replay: hopping.text });
  update({ replay: (await botReplay('frogger', {}, 300)).text });
  await untilLoaded();
  expect(time()).toBe('0:00 / 0:05');
});

test('features.replay takes the button away, and leaves the replay', async () => {
  const { command, calls } = mountGame(Game2048, { features: { replay: false } });
  ['start', 'finish'].forEach(command);
  expect(button('Watch run')).toBeNull();
  await expectToVerify(calls('onGameOver')[0]);
});

test('the host’s footer keeps what was typed in it while the run is watched', async () => {
  const { command } = mountGame(Frogger, {
    screens: { resultFooter: () => <input aria-label="Email" /> },
  });
  await loaded();
  ['start', 'finish'].forEach(command);
  await user.type(screen.getByLabelText('Email'), 'ada');
  await click('Watch run');
  await untilLoaded();
  await click('Back');
  expect(screen.getByLabelText('Email')).toHaveValue('ada');
});

test('the Arcade opens the game that a replay is of, and gives it to no other', async () => {
  takeOverFrames();
  const { rerender } = render(<Arcade replay={hopping.text} />);
  await screen.findByRole('application', { name: 'Frog Crossing' });
  await untilLoaded();
  expect(time()).toBe('0:00 / 0:30');

  await click('All games');
  await click(/^2048/);
  await screen.findByRole('button', { name: 'Play' });
  expect(screen.queryByRole('group', { name: 'Replay' })).toBeNull();

  rerender(<Arcade replay={(await botReplay('scorpion-roundup', {}, 300)).text} />);
  await screen.findByRole('application', { name: 'Scorpion Roundup' });
  await untilLoaded();
  expect(time()).toBe('0:00 / 0:05');

  for (const replay of [hopping.text, null]) rerender(<Arcade replay={replay} />);
  await click('All games');
  rerender(<Arcade replay={hopping.text} />);
  await screen.findByRole('application', { name: 'Frog Crossing' });
});

test.each([
  ['of a game that it does not offer', hopping.text, 'another game'],
  ['in quotes', `"${hopping.text}"`, 'damaged'],
])('an Arcade says what is wrong with a replay %s', async (_what, replay, shown) => {
  const onError = vi.fn();
  render(<Arcade games={['2048']} {...{ replay, onError }} />);
  expect(await screen.findByRole('alert')).toHaveTextContent(shown);
  expect(onError.mock.calls).toMatchObject([[{ kind: 'props' }]]);
});

describe('a small game whose rules change', () => {
  const first = tally();
  const act2 = (state, { amount }) => void (state.total += 2 * amount);
  const second = tally({ rules: { version: 2, act: act2 } });

  function playThree(definition) {
    const game = mountGame(createGame(definition));
    game.command('start');
    ['up', 'up', 'up'].forEach((control) => game.press(control));
    game.command('finish');
    game.unmount();
    return game.calls('onGameOver')[0].replay;
  }
  async function scoreShownBy(Game, replay) {
    const game = await watch(Game, { replay });
    seekTo(1);
    const { Score } = game.hud();
    game.unmount();
    return Score;
  }

  test('verifies and plays each run under the version that it was played in', async () => {
    const byVersion = { 1: createGame(first), 2: createGame(second) };
    const scores = [];
    for (const replay of [playThree(first), playThree(second)]) {
      const verdict = await verifyReplay(replay, { rules: [first.rules, second.rules] });
      scores.push([verdict.score, await scoreShownBy(byVersion[verdict.rulesVersion], replay)]);
    }
    expect(scores).toEqual([
      [3, '3'],
      [6, '6'],
    ]);
  });

  test('as one of ours, fetches its earlier self, and is then played as it is now', async () => {
    const loadEarlier = async (version) => version === 1 && { game: adapt(first) };
    const Game = componentOf({ ...adapt(second), loadEarlier });
    const replay = playThree(first);
    expect(await scoreShownBy(Game, replay)).toBe('3');

    const game = await watch(Game, { replay });
    await click('Play it yourself');
    game.press('up');
    expect(game.hud().Score).toBe('2');
  });

  test('does not take the page down if its own code throws in a replay', async () => {
    const hud = ({ total }) => (total === 2 ? JSON.parse('{') : []);
    const game = await watch(createGame(tally({ hud })), { replay: playThree(first) });
    seekTo(2 / 3);
    expect(screen.getByRole('alert')).toHaveTextContent('damaged');
    expect(game.calls('onError')).toMatchObject([{ kind: 'render' }]);
  });
});
