import { act } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { DIRECTIONS } from '../../src/engine/math.js';
import { Random } from '../../src/engine/random.js';
import version1 from '../fixtures/storage-v1.json';
import movesV1 from '../fixtures/moves-v1.json';
import { memoryStorage } from '../support/memoryStorage.js';
import { loaded } from '../support/mount.js';
import { expectToVerify } from '../support/verified.js';
import { mount } from './support2048.js';

const LOG_KEY = 'coinop:moves-0:save:2048:normal::';
const logKeys = ({ items }) => [...items.keys()].filter((key) => key.includes(':moves-'));

// A board with no seed gets one by chance, and on some the first moves are blocked.
beforeEach(() => {
  const random = new Random('boards');
  vi.spyOn(Math, 'random').mockImplementation(() => random.next());
});

function open(storage, props = {}) {
  const game = mount({ storage, muted: true, ...props });
  game.command('start');
  const move = (count) =>
    act(() => {
      for (let index = 0; index < count; index++) game.ref.current.press(DIRECTIONS[index % 4]);
    });
  const end = () => (game.command('finish'), game.calls('onGameOver').at(-1));
  return { ...game, move, end };
}

test('a board verifies after reloads, with its undos and a hint that is asked for twice', async () => {
  const storage = memoryStorage();
  for (const controls of [['undo', 'hint'], ['hint'], ['undo', 'undo']]) {
    const game = open(storage);
    if (controls[0] === 'undo') game.move(7);
    for (const control of controls) game.press(control);
    await loaded();
    game.unmount();
  }
  const result = open(storage).end();
  expect(result.stats).toMatchObject({ undos: 2, hints: 1 });
  await expectToVerify(result);
  expect(logKeys(storage)).toEqual([]);
});

test('so does one that is won, kept going after a reload, and finished', async () => {
  const [storage, props] = [memoryStorage(), { target: 8, seed: 1 }];
  const first = open(storage, props);
  first.move(12);
  first.unmount();
  const second = open(storage, props);
  act(() => second.getByRole('button', { name: 'Keep going' }).click());
  second.move(3);
  second.command('pause');
  act(() => second.getByRole('button', { name: 'Finish' }).click());
  expect(second.calls('onGameOver')).toMatchObject([{ outcome: 'won', endedBy: 'player' }]);
  await expectToVerify(second.calls('onGameOver')[0]);
});

test('so does one that two tabs play by turns, across the end of a page', async () => {
  const [storage, props] = [memoryStorage(), { size: 8 }];
  const first = open(storage, props);
  first.move(495);
  const second = open(storage, props);
  for (const tab of [second, first, second, first, second]) tab.move(3);
  expect(logKeys(storage)).toHaveLength(2);
  const result = first.end();
  expect(result.stats.moves).toBe(510);
  await expectToVerify(result);
  expect(logKeys(storage)).toEqual([]);
});

test('two runs that fight over one slot both verify, and leave no log behind', async () => {
  const storage = memoryStorage();
  const first = open(storage);
  const second = mount({ storage, muted: true });
  ['start', 'restart'].forEach(second.command);
  first.move(8);
  act(() => {
    for (let index = 0; index < 30; index++) second.ref.current.press(DIRECTIONS[index % 4]);
  });
  first.move(2);
  second.unmount();
  await expectToVerify(first.end());
  expect(logKeys(storage)).toEqual([LOG_KEY]);
  await expectToVerify(open(storage).end());
  expect(logKeys(storage)).toEqual([]);
});

test('a practice board verifies, and says what it was set up as', async () => {
  const game = open(memoryStorage(), {
    initialBoard: [
      [2, 2, 0],
      ['4', 0, 0],
      [0, 0, 0],
    ],
  });
  game.move(4);
  const result = game.end();
  expect(result.variant).toContain('initialBoard=2,2,0,4');
  await expectToVerify(result);
});

test.each([
  ['is missing', (storage) => storage.removeItem(LOG_KEY)],
  ['is junk', (storage) => storage.setItem(LOG_KEY, '{"version":1,"moves":7}')],
  [
    'lacks a move',
    (storage) => storage.setItem(LOG_KEY, storage.getItem(LOG_KEY).replace('"0123', '"123')),
  ],
  [
    'has what is no move',
    (storage) => storage.setItem(LOG_KEY, storage.getItem(LOG_KEY).replace('"0123', '"z?23')),
  ],
])('a board whose log %s is continued and scored, with no replay', (_fault, damage) => {
  const storage = memoryStorage();
  const first = open(storage, { seed: undefined });
  first.move(20);
  const { score } = first.ref.current.getStatus();
  first.unmount();
  damage(storage);
  const second = open(storage);
  expect(second.end()).toMatchObject({ score, rank: 1, replay: null });
  expect([second.queryByText('Watch run'), second.calls('onError'), logKeys(storage)]).toEqual([
    null,
    [],
    [],
  ]);
});

test('a board from the first release has no replay', () => {
  const game = open(memoryStorage(version1));
  game.move(2);
  expect([game.calls('onStart')[0].resumed, game.end().replay]).toEqual([true, null]);
});

test('the stored log of version 1 opens, and is written the same', async () => {
  const storage = memoryStorage(movesV1);
  const key = Object.keys(movesV1).find((each) => each.includes(':moves-'));
  const game = open(storage, { seed: 'log', target: 8 });
  game.press('left');
  expect(JSON.parse(storage.getItem(key))).toEqual({
    ...movesV1[key],
    moves: `${movesV1[key].moves}2`,
  });
  await expectToVerify(game.end());
});

test('a storage with no room for the log keeps the board, and the page keeps the moves', async () => {
  const storage = memoryStorage();
  const { setItem } = storage;
  storage.setItem = (key, text) =>
    key.includes(':moves-') ? JSON.parse('full') : setItem(key, text);
  const first = open(storage);
  first.move(9);
  first.unmount();
  const second = open(storage);
  expect(second.calls('onStart')).toMatchObject([{ resumed: true }]);
  await expectToVerify(second.end());
});

test('move 10,000 reads and writes no more than move 10', () => {
  const storage = memoryStorage();
  const { session, ref } = open(storage, { size: 8, seed: 1 });
  let characters = 0;
  const { getItem, setItem } = storage;
  const counted = (text) => ((characters += text?.length ?? 0), text);
  const access = vi.fn(counted);
  storage.getItem = (key) => access(getItem(key));
  storage.setItem = (key, text) => setItem(key, access(text));
  function costOfMove(number) {
    // The moves between are made on the run itself, and stored with the next that is not.
    const { run } = session.attempt;
    while (run.steps < number - 3) {
      run.send(
        run.steps % 2
          ? { type: 'move', direction: DIRECTIONS[(run.steps >> 1) % 4] }
          : { type: 'undo' },
      );
      run.step(false);
    }
    act(() => ref.current.press('left'));
    [characters, access.mock.calls.length] = [0, 0];
    act(() => ref.current.press('right'));
    return { characters, accesses: access.mock.calls.length };
  }
  const [early, late] = [costOfMove(10), costOfMove(10_010)];
  expect(logKeys(storage)).toHaveLength(21);
  expect(late.accesses).toBeLessThanOrEqual(early.accesses);
  expect(late.characters).toBeLessThan(early.characters * 1.1);
});
