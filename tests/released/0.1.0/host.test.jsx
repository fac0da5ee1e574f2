// Uses the site in host.tsx as its owner's tests would: in bare jsdom, by public names alone.
import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { Game2048, ScorpionRoundup } from 'react-coinop';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import version1 from '../../fixtures/storage-v1.json';
import * as host from './host.tsx';
import * as names from './names.ts';

const IDS = ['2048', 'scorpion-roundup', 'frogger', 'jogger', 'coding-wizard'];
const ARROWS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const PATIENT = { timeout: 30_000 };

const user = userEvent.setup({ delay: null });
const button = (name) => screen.getByRole('button', { name });
const click = (name) => user.click(button(name));
const show = (element) => render(element, { wrapper: StrictMode });
const root = () => document.querySelector('[data-coinop]');
const state = () => root().dataset.state;

let heard, frames, now, items, storage, handle, noise;
const log = (name, fields) => heard.push([name, fields]);
const calls = (wanted) => heard.filter(([name]) => name === wanted).map(([, fields]) => fields);

function passFrame(ms = 100) {
  now += ms;
  act(() => {
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
  });
}

function storeVersion1() {
  for (const [key, record] of Object.entries(version1)) items.set(key, JSON.stringify(record));
}

beforeEach(() => {
  [heard, frames, now, items, handle] = [[], new Map(), 0, new Map(), { current: null }];
  storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
  let lastId = 0;
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.stubGlobal('requestAnimationFrame', (callback) => (frames.set(++lastId, callback), lastId));
  vi.stubGlobal('cancelAnimationFrame', (id) => frames.delete(id));
  noise = ['warn', 'error'].map((method) => vi.spyOn(console, method));
});

afterEach(() => {
  cleanup();
  const printed = noise.flatMap((spy) => spy.mock.calls);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  expect(printed).toEqual([]);
});

const slot = (game, props) => (
  <host.GameSlot {...{ game, handle, storage }} seed="pinned" {...host.callbacks(log)} {...props} />
);

/** Slides in circles in 2048. In the others, takes one step and waits for the worst. */
function lose(game) {
  for (let turn = 0; turn < 6000 && state() === 'playing'; turn++) {
    if (game === '2048') {
      fireEvent.keyDown(root(), { key: ARROWS[turn % 4], code: ARROWS[turn % 4] });
      fireEvent.keyUp(root(), { key: ARROWS[turn % 4], code: ARROWS[turn % 4] });
      const keepGoing = screen.queryByText('Keep going', { selector: 'button, button *' });
      if (keepGoing) fireEvent.click(keepGoing);
    } else passFrame();
  }
  expect(state()).toBe('over');
}

test('each game is the same component from the root and from its own entry point', () => {
  for (const [fromRoot, alone] of host.imports) expect(alone).toBe(fromRoot);
});

describe.each(IDS)('%s', (game) => {
  test('takes every common prop, and puts the attributes on its root', () => {
    show(slot(game, host.commonProps(storage)));
    expect(screen.getByRole('application', { name: 'Our game' })).toBe(root());
    expect({ ...root().dataset }).toMatchObject({ coinop: game, state: 'ready', slot: 'hero' });
    expect([root().id, root().style.maxHeight]).toEqual(['game', '500px']);
    expect([root().classList.contains('slot'), document.activeElement]).toEqual([true, root()]);
    act(() => handle.current.start());
    expect(calls('onStart')).toEqual([
      { game, difficulty: 'hard', seed: '2026-12-25', resumed: false },
    ]);
    expect(calls('onError')).toEqual([]);
  });

  test('takes every label, key and colour', async () => {
    show(slot(game, { isRenamed: true }));
    await click('«play»');
    expect(screen.getByRole('application', { name: '«title»' })).toBe(root());
    await user.keyboard(`[F${names.names2048.keys.indexOf('pause') + 1}]`);
    await click('«resume»');
    expect([state(), calls('onError')]).toEqual(['playing', []]);
  });

  test('has every ref method', () => {
    show(slot(game));
    const after = (method) => (act(() => handle.current[method]()), state());
    expect(['focus', 'start', 'pause', 'resume', 'restart', 'quit'].map(after)).toEqual([
      'ready',
      'playing',
      'paused',
      'playing',
      'playing',
      'ready',
    ]);
    expect(document.activeElement).toBe(root());
    expect(calls('onStateChange')[1]).toMatchObject({
      state: 'paused',
      previous: 'playing',
      reason: 'ref',
    });
    expect(calls('onGameOver')[0]).toMatchObject({ outcome: 'quit', rank: null, entryId: null });
    expect(host.readStatus(handle.current.getStatus())).toMatchObject({
      state: 'ready',
      score: 0,
      level: host.ownProps[game].startLevel ?? 1,
      lives: game === '2048' ? null : 1,
      stats: Object.fromEntries(host.statsKeys[game].map((key) => [key, expect.any(Number)])),
    });
  });

  test('has the buttons of its title and pause menus', async () => {
    show(slot(game, { touchControls: true }));
    for (const name of ['Easy', 'Normal', 'Hard', 'Mute', 'Unmute']) await click(name);
    for (const name of ['How to play', 'Back', 'High scores', 'Back', 'Play']) await click(name);
    if (game !== 'scorpion-roundup') {
      for (const name of ['Left', 'Right', 'Up', 'Down']) await click(name);
    }
    for (const name of ['Pause', 'How to play', 'Back', 'Settings']) await click(name);
    for (const name of ['Music volume', 'Effects volume']) screen.getByRole('slider', { name });
    if (game !== '2048') for (const name of ['50%', '75%', '100%']) await click(name);
    for (const name of ['Back', 'Resume', 'Pause', 'Restart']) await click(name);
    await user.keyboard('n');
    for (const name of ['Cancel', 'Pause', 'Quit']) await click(name);
    expect(calls('onStart').map(({ difficulty }) => difficulty)).toEqual(['hard', 'hard']);
    expect([state(), calls('onError')]).toEqual(['ready', []]);
  });

  test('has the buttons of its demo and of full screen', async () => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: true, configurable: true });
    show(slot(game, { demo: true }));
    await click('Stop demo');
    button('Watch demo');
    root().requestFullscreen = vi.fn(async () => {});
    await click('Full screen');
    expect(root().requestFullscreen).toHaveBeenCalledOnce();
    const { matches } = Element.prototype;
    root().matches = (selector) => selector === ':fullscreen' || matches.call(root(), selector);
    fireEvent(root(), new Event('fullscreenchange', { bubbles: true }));
    button('Leave full screen');
    delete document.fullscreenEnabled;
    await act(() => vi.dynamicImportSettled());
  });

  test('is held by paused, and names a bad prop', () => {
    const { rerender } = show(slot(game));
    act(() => handle.current.start());
    rerender(slot(game, { paused: true, volume: 7 }));
    expect(calls('onStateChange').at(-1)).toMatchObject({ state: 'paused', reason: 'prop' });
    expect(button('Resume').getAttribute('aria-disabled')).toBe('true');
    expect(calls('onError')).toMatchObject([
      { game, kind: 'props', message: expect.stringContaining('volume') },
    ]);
  });

  test('reports a run to its end, and has the buttons of its result', async () => {
    show(slot(game));
    await click('Play');
    lose(game);
    const { score, level, stats } = handle.current.getStatus();
    expect(calls('onGameOver')).toMatchObject([
      {
        ...{ game, score, level, stats, difficulty: 'normal', seed: 'pinned', assisted: false },
        outcome: expect.stringMatching(game === '2048' ? /won|lost/ : /lost/),
        variant: expect.stringMatching(/^\w+=\w+(&\w+=\w+)*$/),
        durationMs: expect.any(Number),
      },
    ]);
    expect(calls('onScore').reduce((sum, { delta }) => sum + delta, 0)).toBe(score);
    expect(calls('onLifeLost')).toMatchObject(
      game === '2048' ? [] : [{ lives: 0, cause: expect.any(String) }],
    );
    expect(calls('onStateChange').at(-1)).toMatchObject({ state: 'over', reason: 'game' });
    const writeText = vi.spyOn(navigator.clipboard, 'writeText');
    await click('Share');
    await screen.findByRole('button', { name: 'Copied' });
    expect(writeText.mock.calls[0][0]).toContain('I scored');
    button('Quit');
    await click('Play again');
    expect(state()).toBe('playing');
  });
});

test('2048 has its own buttons, its board as a table, and onWin', async () => {
  show(<host.Puzzle {...{ log, storage }} seed={1} />);
  const cells = () => within(screen.getByRole('table', { name: 'Board' })).getAllByRole('cell');
  expect(button('Undo').getAttribute('aria-disabled')).toBe('true');
  await click('Play');
  await user.keyboard('{ArrowLeft}');
  expect(calls('onScore')).toMatchObject([{ score: 16, delta: 16, reason: 'merge' }]);
  expect(calls('onWin')).toEqual([{ game: '2048', difficulty: 'normal', seed: '1', score: 16 }]);
  expect([cells().length, cells()[0].textContent]).toEqual([9, '16']);
  for (const name of ['Keep going', 'Tell', 'Undo', 'Hint']) await click(name);
  await act(() => vi.dynamicImportSettled());
  expect([calls('tile'), calls('onScore')[1].reason]).toEqual([[{ tile: 16 }], 'undo']);
  for (const name of ['New game', 'Restart']) await click(name);
  await user.keyboard('{ArrowLeft}');
  await click('Finish');
  expect(calls('onGameOver')).toMatchObject([
    { outcome: 'won', assisted: true },
    { outcome: 'won', assisted: false, score: 16 },
  ]);
});

test('Coding Wizard has its own buttons', async () => {
  show(slot('coding-wizard', { seed: undefined }));
  await click('New map');
  await click('Play');
  expect(button('Scroll').getAttribute('aria-disabled')).toBe('true');
  await click('Special');
  passFrame();
  passFrame();
  expect(handle.current.getStatus().stats.spells).toBe(1);
});

test('a catch raises the level, and the score is named and stored', async () => {
  const rules = { startLevel: 20, maxEscapes: 99, catchesPerLevel: 1 };
  show(<ScorpionRoundup {...rules} {...host.callbacks(log)} storage={storage} seed="pinned" />);
  await click('Play');
  for (let turn = 0; turn < 3000 && calls('onLevelUp').length === 0; turn++) {
    fireEvent.keyDown(root(), { key: ' ', code: 'Space' });
    fireEvent.keyUp(root(), { key: ' ', code: 'Space' });
    passFrame();
  }
  lose('scorpion-roundup');
  expect(calls('onLevelUp')[0].level).toBe(21);
  const [{ score, entryId, ...result }] = calls('onGameOver');
  expect(result).toMatchObject({
    isBest: true,
    rank: 1,
    variant: 'catchesPerLevel=1&maxEscapes=99&startLevel=20',
  });
  expect(calls('onHighScore')).toMatchObject([{ score, previousBest: 0 }]);
  await user.type(screen.getByRole('textbox', { name: 'Your name' }), 'Cy');
  const { entries } = JSON.parse(items.get('coinop:scores:scorpion-roundup'));
  expect(entries).toMatchObject([{ id: entryId, score, name: 'Cy' }]);
});

test('the Arcade opens its games, and passes props and callbacks through', async () => {
  show(<host.Lobby {...{ log, storage }} />);
  await user.click(await screen.findByRole('button', { name: 'Play' }, PATIENT));
  await user.keyboard('x');
  for (const name of ['Quit', 'All games']) await click(name);
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(
    [/^Commute/, /^2048/, /^Jogger/].map((name) => expect.stringMatching(name)),
  );
  await click(/^2048/);
  await screen.findByRole('application', { name: '2048' }, PATIENT);
  expect(calls('onGameOver')).toMatchObject([
    { game: 'frogger', difficulty: 'hard', variant: 'lives=7' },
  ]);
  expect(calls('onGameChange')).toEqual([{ game: null }, { game: '2048' }]);
  expect(calls('onError')).toEqual([]);
});

test('the Arcade takes every label', () => {
  show(<host.RenamedLobby />);
  const arcade = within(screen.getByRole('group', { name: '«title»' }));
  expect(arcade.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(
    expect.arrayContaining(IDS.map((id) => expect.stringContaining(`«${id}»`))),
  );
});

test('the three hooks carry a game of the site’s own', async () => {
  show(<host.Tower {...{ log, storage }} />);
  passFrame(0);
  passFrame(50);
  expect(calls('update')).toEqual(Array(6).fill({ stepSeconds: 1 / 60 }));
  expect(calls('render').at(-1)).toEqual({ alpha: expect.closeTo(0), context: null });
  for (const name of ['Stop', 'Aim', 'Add', 'Add', 'Add']) await click(name);
  expect([frames.size, calls('point')]).toEqual([0, [{ x: 0, y: 0 }]]);
  expect(calls('onResize')).not.toEqual([]);
  expect(calls('added')[0]).toEqual({
    ...{ id: expect.any(String), date: expect.any(String), score: 1, level: 2, name: 'Bo' },
    ...{ difficulty: 'easy', variant: 'width=3', seed: '7', assisted: true },
  });
  expect(screen.getByRole('status').textContent).toBe('Bo 3,Bo 2');
  await click('Clear');
  expect(screen.getByRole('status').textContent).toBe('');
});

describe('what the release stored', () => {
  beforeEach(storeVersion1);

  test.each([
    [{ game: '2048' }, ['5,400', '1,200', '300']],
    [{ game: '2048', difficulty: 'normal', limit: 1 }, ['5,400']],
    [{ game: '2048', variant: 'size=3' }, ['88']],
    [{ game: '2048', seed: '2026-12-25' }, ['760']],
    [{ game: 'scorpion-roundup', storageKey: 'coinop' }, ['47']],
  ])('is in the table for %j', (options, scores) => {
    show(<host.Table {...options} storage={storage} />);
    const rows = within(screen.getByRole('table', { name: '«highScores»' })).getAllByRole('row');
    expect(rows.slice(1).map((row) => row.lastChild.textContent)).toEqual(scores);
  });

  test('has its board continued, with its undo, and is not rewritten by being looked at', async () => {
    const before = new Map(items);
    show(<Game2048 storage={storage} ref={handle} {...host.callbacks(log)} />);
    expect(items).toEqual(before);
    button('Unmute');
    await click('Continue');
    expect(calls('onStart')).toMatchObject([{ resumed: true, seed: 'k3x9' }]);
    expect(handle.current.getStatus()).toMatchObject({ score: 1128, stats: { moves: 96 } });
    await click('Undo');
    expect([handle.current.getStatus().score, calls('onError')]).toEqual([1112, []]);
  });

  test('keeps the player’s settings', async () => {
    show(<ScorpionRoundup storage={storage} {...host.callbacks(log)} />);
    for (const name of ['Play', 'Pause', 'Settings']) await click(name);
    expect(calls('onStart')).toMatchObject([{ difficulty: 'hard' }]);
    expect(screen.getByRole('slider', { name: 'Effects volume' }).value).toBe('0.6');
    expect(button('75%').getAttribute('aria-pressed')).toBe('true');
  });
});
