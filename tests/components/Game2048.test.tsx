import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import version1 from '../fixtures/storage-v1.json';
import { entry, memoryStorage } from '../support/memoryStorage.js';
import { cells, click, mount, nearlyLocked, SAVE_KEY, storedScores, user } from './support2048.js';

describe('callbacks', () => {
  test('fire once each and in order, as plain JSON', async () => {
    const { log, storage } = mount({ storage: memoryStorage(nearlyLocked()) });
    await click('Continue');
    await user.keyboard('{ArrowLeft}');
    const about = { game: '2048', difficulty: 'normal', seed: 'k3x9' };
    expect(log).toStrictEqual([
      ['onStart', { ...about, resumed: true }],
      ['onStateChange', { ...about, state: 'playing', previous: 'ready', reason: 'player' }],
      ['onScore', { ...about, score: 1160, delta: 32, reason: 'merge' }],
      ['onHighScore', { ...about, score: 1160, previousBest: 0 }],
      [
        'onGameOver',
        {
          ...about,
          score: 1160,
          level: 1,
          outcome: 'lost',
          durationMs: expect.any(Number),
          stats: { moves: 97, bestTile: 64, undos: 2, hints: 0 },
          variant: '',
          assisted: false,
          isBest: true,
          rank: 1,
          entryId: 'c1',
          endedBy: 'rules',
          medal: null,
          streak: null,
          replay: null,
          board: [
            [32, 8, 64, 4],
            [8, 64, 16, 32],
            [16, 32, 8, 64],
            [8, 64, 16, 32],
          ],
        },
      ],
      ['onStateChange', { ...about, state: 'over', previous: 'playing', reason: 'game' }],
    ]);
    expect(storage.getItem(SAVE_KEY)).toBeNull();
    expect(screen.getByRole('status')).toHaveTextContent(
      'Game over No moves are left. Score: 1,160.',
    );
  });

  test('a tie is not a high score', async () => {
    const scores = { 'coinop:scores:2048': { version: 1, entries: [entry('old', 1160)] } };
    const { calls } = mount({ storage: memoryStorage({ ...nearlyLocked(), ...scores }) });
    await click('Continue');
    await user.keyboard('{ArrowLeft}');
    expect(calls('onHighScore')).toEqual([]);
    expect(calls('onGameOver')).toMatchObject([{ isBest: false, rank: 2 }]);
  });
});

describe('winning', () => {
  const initialBoard = [
    [1024, 1024, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];

  test('offers Keep going, and the run then ends as won however it ends', async () => {
    const { calls, state, ref, storage } = mount({ initialBoard });
    await click('Play');
    await user.keyboard('{ArrowLeft}');
    expect([state(), calls('onWin').length]).toEqual(['playing', 1]);
    await click('Keep going');
    await user.keyboard('{ArrowDown}');
    expect(cells().indexOf(2048)).toBeGreaterThan(0);
    act(() => ref.current.restart());
    expect(calls('onGameOver')).toMatchObject([{ outcome: 'won', rank: null, isBest: false }]);
    expect(storage.items.size).toBe(0);
  });

  test('Finish ends the run', async () => {
    const { state } = mount({ initialBoard });
    await click('Play');
    await user.keyboard('{ArrowLeft}');
    await click('Finish');
    expect(state()).toBe('over');
    expect(screen.getByRole('group', { name: 'You won!' })).toBeInTheDocument();
  });

  test('a board that starts locked is over at once', async () => {
    const locked = [0, 1, 2].map((row) => [2 << row, 16 << row, 2 << row]);
    const { state } = mount({ initialBoard: locked });
    await click('Play');
    expect(state()).toBe('over');
  });
});

describe('the saved board', () => {
  async function playAFewMoves(props) {
    const game = mount(props);
    await click('Play');
    await user.keyboard('asdwasdw');
    return game;
  }

  test('comes back after a reload, with its undo and its random stream', async () => {
    const first = await playAFewMoves({ seed: 1 });
    const board = cells();
    await user.keyboard('s');
    const next = cells();
    first.unmount();
    expect(first.calls('onGameOver')).toEqual([]);

    mount({ storage: first.storage, seed: 1 });
    await click('Continue');
    expect(cells()).toEqual(next);
    await click('Undo');
    expect(cells()).toEqual(board);
    await user.keyboard('s');
    expect(cells()).toEqual(next);
  });

  test('is kept by Quit and by a change of rule, in a slot for each table', async () => {
    const { update, calls, state, ref, storage } = await playAFewMoves();
    const board = cells();
    for (const rule of [{ size: 5 }, { difficulty: 'hard' }, { seed: 1 }]) {
      update(rule);
      expect(state()).toBe('ready');
      await click('Play');
    }
    update({});
    await click('Continue');
    act(() => ref.current.quit());
    expect(cells()).toEqual(board);
    expect([calls('onGameOver'), storedScores(storage)]).toEqual([[], []]);
  });

  test('is ended and recorded by New game, which asks first', async () => {
    const { calls, storage, state } = mount({ storage: memoryStorage(nearlyLocked()) });
    await click('New game');
    await click('Cancel');
    await click('Continue');
    await click('New game');
    await click('Cancel');
    expect([state(), calls('onGameOver')]).toEqual(['playing', []]);
    await click('New game');
    await click('Restart');
    expect(calls('onGameOver')).toMatchObject([{ outcome: 'quit', score: 1128 }]);
    expect([storedScores(storage).length, storage.getItem(SAVE_KEY)]).toEqual([1, null]);
    expect(cells().filter(Boolean)).toHaveLength(2);
  });

  test('is not replaced by a lesser run from another game', async () => {
    const { storage } = await playAFewMoves();
    storage.setItem(SAVE_KEY, JSON.stringify(version1[SAVE_KEY]));
    await user.keyboard('asdw');
    expect(JSON.parse(storage.getItem(SAVE_KEY))).toEqual(version1[SAVE_KEY]);
  });

  test('that is damaged gives one message and a new game, and is set aside', async () => {
    const storage = memoryStorage({ [SAVE_KEY]: '{"version":1,"state":{"cells":[3]}}' });
    const { calls } = await playAFewMoves({ storage });
    expect(calls('onError')).toMatchObject([{ kind: 'storage' }]);
    expect(storage.getItem(`${SAVE_KEY}:unreadable-1`)).toContain('"cells":[3]');
  });
});

test('each move is announced', async () => {
  mount({
    seed: 1,
    initialBoard: [
      [2, 2, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
  });
  await click('Play');
  expect(screen.getByRole('status')).toHaveTextContent(/^2, 2, Empty; Empty, Empty, Empty;/);
  await user.keyboard('{ArrowUp}');
  expect(screen.getByRole('status')).toHaveTextContent('Up: nothing moves.');
  await user.keyboard('{ArrowLeft}');
  expect(screen.getByRole('status')).toHaveTextContent(
    /^Left\. New [24] at row \d, column \d\. Made 4\. Score: 4\.$/,
  );
});

test('a hint is announced, and marks the score as assisted', async () => {
  const { storage } = mount({ storage: memoryStorage(nearlyLocked()) });
  await click('Continue');
  await click('Hint');
  await waitFor(() => {
    expect(screen.getByRole('status')).toHaveTextContent(/Hint: (Left|Right)/);
  });
  await user.keyboard('{ArrowLeft}');
  expect(storedScores(storage)).toMatchObject([{ assisted: true }]);
  await click('Quit');
  expect(screen.getByText('Assisted')).toBeInTheDocument();
});

test('a scroll that starts on a button does not press it', async () => {
  const { ref } = mount({ storage: memoryStorage({ [SAVE_KEY]: version1[SAVE_KEY] }) });
  await click('Continue');
  const undo = screen.getByRole('button', { name: 'Undo' });
  fireEvent.pointerDown(undo, { pointerType: 'touch' });
  fireEvent.pointerCancel(undo, { pointerType: 'touch' });
  expect(ref.current.getStatus().score).toBe(1128);
});

test('a script’s click is never taken for a late tap', async () => {
  const { state } = mount({ storage: memoryStorage(nearlyLocked()), touchControls: true });
  await click('Continue');
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  await click('Left');
  expect(state()).toBe('over');
  await click('Play again');
  expect(state()).toBe('playing');
});

test('the pick of difficulty is remembered, unless the host fixes it', async () => {
  const first = mount();
  await click('Hard');
  first.unmount();
  const { calls, update } = mount({ storage: first.storage });
  await click('Play');
  expect(calls('onStart')).toMatchObject([{ difficulty: 'hard' }]);
  update({ difficulty: 'easy' });
  expect(screen.queryByRole('group', { name: 'Difficulty' })).toBeNull();
});

test('without onError, a bad prop gives the console one message', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { update } = mount({ size: 99, onError: undefined });
  update({});
  expect(warn.mock.calls).toEqual([[expect.stringContaining('size is 99, but must be')]]);
  expect(cells()).toHaveLength(16);
});
