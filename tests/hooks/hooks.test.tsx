import { act, render, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { useCanvas, useGameLoop, useHighScores } from '../../src/index.js';
import version1 from '../fixtures/storage-v1.json';
import { takeOverFrames } from '../support/frames.js';
import { entry, memoryStorage } from '../support/memoryStorage.js';

describe('useGameLoop', () => {
  function mountLoop(options) {
    const frames = takeOverFrames();
    const view = renderHook((props) => useGameLoop(props), {
      initialProps: options,
      wrapper: StrictMode,
    });
    frames.run(1);
    return { ...view, frames };
  }

  test.each([
    [1, 60],
    [0.5, 30],
    [0, 0],
  ])('at speed %d takes %i steps of 1/60 s a second', (speed, steps) => {
    const [update, draw] = [vi.fn(), vi.fn()];
    mountLoop({ update, render: draw, speed }).frames.run(144, 1000 / 144);
    expect(update.mock.calls).toEqual(Array(steps).fill([1 / 60]));
    expect(draw).toHaveBeenCalledTimes(145);
  });

  test('gives render the fraction of a step left over', () => {
    const draw = vi.fn();
    mountLoop({ render: draw }).frames.run(1, 25);
    expect(draw.mock.lastCall[0]).toBeCloseTo(0.5);
  });

  test('calls the latest functions, and asks for no frame while stopped or unmounted', () => {
    const [first, second] = [vi.fn(), vi.fn()];
    const { frames, rerender, unmount } = mountLoop({ update: first });
    rerender({ update: second });
    frames.run(3);
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 3]);
    rerender({ update: second, running: false });
    expect(frames.waiting.size).toBe(0);
    frames.run(1, 5000);
    rerender({ update: second });
    frames.run(1);
    expect(second).toHaveBeenCalledTimes(3);
    unmount();
    expect(frames.waiting.size).toBe(0);
  });
});

describe('useCanvas', () => {
  test('maps a pointer to logical units, and has no context in jsdom', () => {
    const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
    const onResize = vi.fn();
    let handle;
    function Drawing() {
      handle = useCanvas({ width: 200, height: 100, onResize });
      return <canvas ref={handle.ref} />;
    }
    const canvas = render(<Drawing />).container.firstChild;
    canvas.getBoundingClientRect = () => ({ left: 10, top: 20, width: 400, height: 200 });
    expect(handle.toLogical({ clientX: 110, clientY: 220 })).toEqual({ x: 50, y: 100 });
    expect(handle.getContext()).toBeNull();
    expect(onResize).toHaveBeenCalledOnce();
    expect(getContext).not.toHaveBeenCalled();
  });
});

describe('useHighScores', () => {
  const mountTable = (game, options) => renderHook(() => useHighScores(game, options)).result;
  const ids = ({ current }) => current.scores.map(({ id }) => id);

  test('adds from a score alone, renames, and updates every user of the table', () => {
    const [writer, reader] = [mountTable('snake'), mountTable('snake')];
    expect(reader.current.best).toBe(0);
    let added;
    act(() => void (added = writer.current.add({ score: 7 })));
    expect(added).toEqual({
      id: expect.any(String),
      score: 7,
      level: 1,
      name: '',
      date: new Date(added.date).toISOString(),
      difficulty: 'normal',
      variant: '',
      seed: null,
      assisted: false,
    });
    act(() => writer.current.rename(added.id, 'A very long name indeed'));
    expect(reader.current).toMatchObject({ best: 7, scores: [{ name: 'A very long ' }] });
  });

  test.each([0, -3, NaN, 'many', undefined])('stores nothing for a score of %s', (score) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    expect(mountTable('snake').current.add({ score })).toBeNull();
    expect(localStorage).toHaveLength(0);
  });

  test.each([
    [{}, ['a2', 'a1', 'a3']],
    [{ difficulty: 'hard' }, ['a3']],
    [{ variant: 'size=3' }, ['a4']],
    [{ seed: '2026-12-25' }, ['a5']],
    [{ storageKey: 'other' }, []],
  ])('with %j reads and clears %j', (options, expected) => {
    const storage = memoryStorage(version1);
    const table = mountTable('2048', { ...options, storage });
    expect(ids(table)).toEqual(expected);
    act(() => table.current.clear());
    expect(ids(table)).toEqual([]);
    expect(JSON.parse(storage.getItem('coinop:scores:2048')).entries).toHaveLength(
      5 - expected.length,
    );
  });

  test('finds a table by its variant in any order, and by no part of it', () => {
    const pair = fc.constantFrom('a=1', 'b=x&y', 'lives=5', 'live=5');
    const pairs = fc.uniqueArray(pair, { minLength: 1 });
    fc.assert(
      fc.property(pairs, fc.constantFrom('&', ' & '), (given, separator) => {
        const entries = [entry('one', 5, { variant: given.toSorted().join('&') })];
        const storage = memoryStorage({ 'coinop:scores:tower': { version: 1, entries } });
        const find = (parts) =>
          ids(mountTable('tower', { storage, variant: parts.join(separator) }));
        expect([find(given), find(given.slice(1))]).toEqual([['one'], []]);
      }),
      { numRuns: 40 },
    );
  });

  test('limit shortens the list', () => {
    expect(ids(mountTable('2048', { storage: memoryStorage(version1), limit: 1 }))).toEqual(['a2']);
  });

  test('storage: null is one store for the whole page, and writes nothing', () => {
    const [writer, reader] = [0, 1].map(() => mountTable('snake', { storage: null }));
    act(() => void writer.current.add({ score: 3 }));
    expect([reader.current.best, localStorage.length]).toEqual([3, 0]);
  });
});
