// These drive sessions with no React around them, so that hundreds of runs are quick.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { definitions } from '../../src/components/common/definitions.js';
import { Session } from '../../src/runtime/session/session.js';
import { clearScores, putScore, renameScore } from '../../src/runtime/storage/scoreEdits.js';
import { openScores } from '../../src/runtime/storage/scores.js';
import { markOf } from '../../src/runtime/storage/trimming.js';
import { watchRecords } from '../../src/runtime/storage/watch.js';
import version1 from '../fixtures/storage-v1.json';
import { components } from '../support/components.js';
import { lose, scoreAtLeast } from '../support/drive.js';
import { GAMES } from '../support/games.js';
import { entry, memoryStorage } from '../support/memoryStorage.js';
import { nearlyLocked, SAVE_KEY, storedScores } from './support2048.js';

const closers = new Set<() => void>();
afterEach(() => closers.forEach((close) => close()));

function openTab(storage, props = {}, name = 'Game2048') {
  const [onGameOver, onError] = [vi.fn(), vi.fn()];
  const game = definitions.get(components[name]);
  const session = new Session(game, { storage, onGameOver, onError, ...props });
  const followers = { hasFocus: () => true, isBehind: () => false };
  const disconnect = session.connect({ ...followers, onStep() {}, settle() {}, publish() {} });
  function close() {
    if (closers.delete(close)) disconnect();
  }
  closers.add(close);
  const move = (...directions) =>
    directions.forEach((direction) => session.isLive && session.send({ type: 'move', direction }));
  return {
    ...{ session, close, onGameOver, onError, move },
    play: (rounds = 1) => move(...Array(rounds).fill(['left', 'down', 'right', 'down']).flat()),
    start: () => session.start('player'),
    board: () => ({ id: session.attempt.id, cells: session.attempt.run.state.cells }),
  };
}

/** What a reload would find: it knows nothing that is only in this page's memory. */
const copyOf = ({ items }) => memoryStorage(Object.fromEntries(items));

describe('a storage call that fails', () => {
  /** Throws on `count` calls in a row, from the call numbered `first`. */
  function flaky(contents, first, count) {
    const inner = memoryStorage(contents);
    const storage = { items: inner.items, calls: 0 };
    for (const method of ['getItem', 'setItem', 'removeItem']) {
      storage[method] = (...given) => {
        const index = storage.calls++ - first;
        if (index >= 0 && index < count) throw new Error('Not now');
        return inner[method](...given);
      };
    }
    return storage;
  }

  async function failEachCall(contents, run, check) {
    const sound = flaky(contents, 0, 0);
    await run(sound);
    expect(sound.calls).toBeGreaterThan(10);
    for (const count of [1, 3]) {
      for (let first = 0; first < sound.calls; first++) {
        const storage = flaky(contents, first, count);
        check(await run(storage), copyOf(storage), `${count} from call ${first}`);
      }
    }
  }

  test.each(GAMES)('at any moment loses no score or setting of $id', async ({ id, name }) => {
    const key = `coinop:scores:${id}`;
    const entries = ['easy', 'normal', 'hard'].flatMap((difficulty) =>
      Array.from({ length: 9 }, (_, row) => entry(`${difficulty}${row}`, 1 + row, { difficulty })),
    );
    const contents = { ...version1, [key]: { version: 1, entries } };
    async function run(storage) {
      const { session, start, close } = openTab(storage, { difficulty: 'easy' }, name);
      start();
      session.lineup.changeSettings({ effectsVolume: 0.1 });
      // What is stored does not depend on how the points were made.
      session.attempt.status = { ...session.attempt.status, score: 500 };
      const { id: runId } = session.attempt;
      session.restart('player');
      close();
      return runId;
    }
    await failEachCall(contents, run, (runId, stored, when) => {
      expect(JSON.parse(stored.getItem(key)).entries, when).toMatchObject([
        ...entries,
        { id: runId, score: 500 },
      ]);
      expect(JSON.parse(stored.getItem('coinop:settings')), when).toMatchObject({
        ...version1['coinop:settings'],
        effectsVolume: 0.1,
      });
    });
  });

  test('at any moment of a 2048 run does not stop its board being saved', async () => {
    async function run(storage) {
      const tab = openTab(storage, { seed: 1 });
      tab.start();
      tab.play();
      await vi.dynamicImportSettled();
      tab.close();
      return tab.board();
    }
    await failEachCall({}, run, (board, stored, when) => {
      const reloaded = openTab(stored, { seed: 1 });
      expect(reloaded.board(), when).toEqual(board);
      reloaded.close();
    });
  });

  test('leaves the scores on show, and is reported once', () => {
    const storage = memoryStorage({ ...version1, ...nearlyLocked() });
    const tab = openTab(storage);
    const scores = openScores({ storage, namespace: 'coinop' }, '2048', () => {});
    const before = scores.read();
    tab.start();
    vi.spyOn(storage, 'getItem').mockImplementation(() => {
      throw new Error('Not now');
    });
    expect(scores.read()).toEqual(before);
    tab.move('left');
    expect(tab.onGameOver.mock.calls).toMatchObject([[{ rank: 3, isBest: false }]]);
    expect(tab.onError).toHaveBeenCalledOnce();

    vi.restoreAllMocks();
    window.dispatchEvent(new Event('pagehide'));
    expect([storedScores(storage).length, storage.getItem(SAVE_KEY)]).toEqual([6, null]);
  });
});

describe('the boards of a daily seed', () => {
  const boardsIn = ({ items }) => [...items.keys()].filter((key) => key.startsWith('coinop:save:'));
  async function leaveUnfinished(storage, seed, props = {}) {
    const tab = openTab(storage, { seed, ...props });
    tab.start();
    tab.play();
    tab.close();
    await vi.dynamicImportSettled();
  }

  test('are kept for the latest 30 seeds played, at every difficulty', async () => {
    const storage = memoryStorage();
    await leaveUnfinished(storage, undefined);
    for (let day = 0; day < 100; day++) {
      for (const difficulty of ['easy', 'hard'])
        await leaveUnfinished(storage, day, { difficulty });
      if (day === 80) await leaveUnfinished(storage, 60, { difficulty: 'easy' });
    }
    const seeds = new Set(boardsIn(storage).map((key) => key.split(':').at(-1)));
    expect(seeds).toEqual(
      new Set(['', '60', ...Array.from({ length: 29 }, (_, day) => `${71 + day}`)]),
    );
    expect(boardsIn(storage)).toHaveLength(61);
    const logged = [...storage.items.keys()].filter((key) => key.startsWith('coinop:moves-'));
    expect(logged.map((key) => key.replace('moves-0:', '')).sort()).toEqual(
      boardsIn(storage).sort(),
    );
    expect(JSON.parse(storage.getItem('coinop:runs:2048')).seeded).toHaveLength(60);
  });

  test('take under 700 kB at their largest: 8×8 on easy, with a full undo history', () => {
    const storage = memoryStorage();
    const tab = openTab(storage, { seed: '2026-12-26', size: 8, difficulty: 'easy' });
    tab.start();
    tab.play(150);
    expect(tab.session.attempt.run.state.history).toHaveLength(100);
    expect([...storage.items].flat().join('').length * 30).toBeLessThan(700_000);
  });

  test('that the first release stored all stay, even one that is played again', async () => {
    const old = Array.from({ length: 40 }, (_, day) => `${SAVE_KEY}old${day}`);
    const storage = memoryStorage(Object.fromEntries(old.map((key) => [key, version1[SAVE_KEY]])));
    await leaveUnfinished(storage, 'old0');
    for (let day = 0; day < 40; day++) await leaveUnfinished(storage, day);
    expect(boardsIn(storage)).toEqual(expect.arrayContaining(old));
    expect(boardsIn(storage)).toHaveLength(70);
  });
});

describe.each(['hears', 'does not hear'])(
  'a second tab on one 2048 run, which %s the first',
  (hearing) => {
    /** A tab that does not hear sees nothing new until it next acts. */
    function openTwo(contents) {
      const storage = memoryStorage(contents);
      let frozen;
      const first = openTab(storage);
      const second = openTab({ ...storage, getItem: (key) => (frozen ?? storage).getItem(key) });
      for (const tab of [first, second]) tab.start();
      function inFirst(act) {
        if (hearing !== 'hears') frozen = copyOf(storage);
        act();
        frozen = undefined;
      }
      return { storage, first, second, inFirst };
    }

    test('follows its moves, and so cannot undo them', () => {
      const { first, second, inFirst } = openTwo(version1);
      inFirst(() => first.play());
      second.move('up');
      expect(second.session.attempt.status.stats.moves).toBeGreaterThan(97);
      expect(first.board()).toEqual(second.board());
    });

    test('cannot bring back a run that was restarted, or replace the new board', () => {
      const { storage, first, second, inFirst } = openTwo(version1);
      inFirst(() => (first.session.restart('player'), first.play()));
      const board = first.board();
      second.move('left');
      expect([second.session.state, second.board()]).toEqual(['ready', board]);
      expect(openTab(copyOf(storage)).board()).toEqual(board);
    });

    test.each(['moves', 'restarts', 'closes'])(
      'does not end a finished run again when it %s',
      (act) => {
        const { storage, first, second, inFirst } = openTwo(nearlyLocked());
        inFirst(() => {
          first.move('left');
          renameScore(
            openScores({ storage, namespace: 'coinop' }, '2048', () => {}),
            'c1',
            'Ana',
          );
        });
        if (act === 'moves') second.move('right');
        else if (act === 'restarts') second.session.restart('player');
        else second.close();
        expect([first, second].map(({ onGameOver }) => onGameOver.mock.calls.length)).toEqual([
          1, 0,
        ]);
        expect(storedScores(storage)).toMatchObject([{ score: 1160, name: 'Ana' }]);
        expect(storage.getItem(SAVE_KEY)).toBeNull();
      },
    );

    test.each(['start', 'restart'])('gets a new board from %s on its result screen', (command) => {
      const { first, second, inFirst } = openTwo(nearlyLocked());
      second.move('left');
      inFirst(() => (first.start(), first.play(3)));
      second.session[command]('player');
      expect(second.session.attempt.status.stats.moves).toBe(0);
      expect([first.session.state, first.onGameOver.mock.calls]).toEqual(['playing', []]);
    });
  },
);

describe('two 2048 runs for one slot', () => {
  function openRivals() {
    const storage = memoryStorage();
    const tabs = [0, 1].map(() => openTab(storage, { seed: 1 }));
    for (const tab of tabs) tab.start();
    tabs[0].play(5);
    const scoreOf = ({ session }) => ({
      id: session.attempt.id,
      score: session.attempt.status.score,
    });
    return { storage, tabs, scoreOf, saved: () => openTab(copyOf(storage), { seed: 1 }).board() };
  }

  test('the lesser leaves the board alone, and enters its score when its tab closes', () => {
    const { storage, tabs, scoreOf, saved } = openRivals();
    tabs[1].play(2);
    for (const tab of tabs) tab.close();
    expect([saved(), storedScores(storage)]).toMatchObject([tabs[0].board(), [scoreOf(tabs[1])]]);
  });

  test('the one that overtakes enters the score of the one that it replaces', async () => {
    const { storage, tabs, scoreOf, saved } = openRivals();
    tabs[0].close();
    await scoreAtLeast(tabs[1].session, scoreOf(tabs[0]).score + 1);
    expect([saved(), storedScores(storage)]).toMatchObject([tabs[1].board(), [scoreOf(tabs[0])]]);
  });

  test('an ended run that a late tab saves again is not offered, and holds no slot', () => {
    const storage = memoryStorage(nearlyLocked());
    const first = openTab(storage);
    first.start();
    lose(first.session);
    storage.setItem(SAVE_KEY, JSON.stringify(nearlyLocked()[SAVE_KEY]));
    const reloaded = openTab(storage);
    expect(reloaded.session.attempt.resumed).toBe(false);
    reloaded.start();
    reloaded.play();
    expect(openTab(copyOf(storage)).board()).toEqual(reloaded.board());
  });
});

describe('a write from another tab that crosses ours', () => {
  const KEY = 'coinop:scores:race';
  const TABLE = { difficulty: 'normal', variant: '', seed: null };

  function open(...entries) {
    const storage = memoryStorage({ [KEY]: { version: 1, entries } });
    closers.add(watchRecords(() => {}));
    const stored = () => JSON.parse(storage.getItem(KEY))?.entries ?? [];
    async function otherTabWrites(fields) {
      const newValue = fields && JSON.stringify({ version: 1, ...fields });
      if (newValue) storage.setItem(KEY, newValue);
      else storage.removeItem(KEY);
      window.dispatchEvent(new StorageEvent('storage', { key: KEY, newValue }));
      await vi.dynamicImportSettled();
      return stored();
    }
    return {
      scores: openScores({ storage, namespace: 'coinop' }, 'race', () => {}),
      otherTabWrites,
    };
  }

  test('loses neither our entry nor its name', async () => {
    const { scores, otherTabWrites } = open();
    putScore(scores, entry('ours', 5));
    renameScore(scores, 'ours', 'Ana');
    expect(await otherTabWrites({ entries: [entry('theirs', 6)] })).toEqual([
      entry('theirs', 6),
      entry('ours', 5, { name: 'Ana' }),
    ]);
  });

  test('does not bring back what we cleared', async () => {
    const { scores, otherTabWrites } = open(entry('old', 5));
    clearScores(scores, TABLE);
    const entries = [entry('old', 5), entry('theirs', 6)];
    expect(await otherTabWrites({ entries })).toEqual([entry('theirs', 6)]);
  });

  const better = Array.from({ length: 10 }, (_, row) => entry(`${row}`, 9));
  test.each([
    ['cleared it', (id) => ({ entries: [], removed: [`${id} 5`] })],
    ['filled the table with better scores', () => ({ entries: better })],
    ['renamed it', (id) => ({ entries: [entry(id, 5, { name: 'Bo' })] })],
    ['removed the whole record', () => null],
  ])('stands if it %s', async (id, theirs) => {
    const { scores, otherTabWrites } = open();
    putScore(scores, entry(id, 5));
    expect(await otherTabWrites(theirs(id))).toEqual(theirs(id)?.entries ?? []);
  });

  test('does not get back an entry that had no room, when it then clears the table', async () => {
    const { scores, otherTabWrites } = open();
    putScore(scores, entry('crowded out', 5));
    await otherTabWrites({ entries: better });
    expect(await otherTabWrites({ entries: [], removed: better.map(markOf) })).toEqual([]);
  });

  test('stands if it comes long after', async () => {
    const { scores, otherTabWrites } = open();
    putScore(scores, entry('early', 5));
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 10_001);
    expect(await otherTabWrites({ entries: [] })).toEqual([]);
  });
});

test('a page that comes back from the back-forward cache reads storage afresh', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  storage.setItem(SAVE_KEY, JSON.stringify(version1[SAVE_KEY]));
  window.dispatchEvent(new Event('pageshow'));
  expect(tab.board().id).toBe('c1');
});
