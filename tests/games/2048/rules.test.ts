import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/engine/math.js';
import { Random } from '../../../src/engine/random.js';
import { isLocked, isTile, slide } from '../../../src/games/2048/board.js';
import { game } from '../../../src/games/2048/game.js';
import { saveFormat } from '../../../src/games/2048/saving.js';
import original from '../../fixtures/2048-moves.json';
import { startRun } from '../../support/runs.js';

const sum = (cells) => cells.reduce((total, value) => total + value, 0);
const withTopRow = (row) => [row, [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
const moves = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 120, size: 'max' });

function act(run, type, direction?) {
  run.send({ type, direction });
  return run.step();
}

describe('a move', () => {
  test('agrees with the original game on every recorded move', () => {
    expect(original.moves).toHaveLength(100);
    for (const { before, move, after, gain, moved } of original.moves) {
      expect(slide(before.flat(), move)).toMatchObject({ cells: after.flat(), gain, moved });
    }
  });

  test.each([
    ['2 2 2 2', '4 4 0 0'],
    ['2 2 2 0', '4 2 0 0'],
    ['2 2 4 0', '4 4 0 0'],
    ['2 4 2 0', '2 4 2 0'],
    ['0 2 0 2', '4 0 0 0'],
  ])('to the left turns %s into %s', (before, after) => {
    const { cells } = slide(withTopRow(before.split(' ').map(Number)).flat(), 'left');
    expect(cells.slice(0, 4).join(' ')).toBe(after);
  });

  test('that changes nothing adds no tile and draws no random number', () => {
    const run = startRun(game, { initialBoard: withTopRow([2, 4, 0, 0]) });
    const before = [structuredClone(run.state), run.random.state];
    expect(act(run, 'move', 'left')).toEqual([{ type: 'blocked', direction: 'left' }]);
    expect([run.state, run.random.state]).toEqual(before);
  });

  test('adds one 2 or 4, scores its merges, and ends the game only when nothing can move', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 3, max: 8 }), moves, (seed, size, directions) => {
        const run = startRun(game, { seed, size });
        expect(run.state.cells.filter(Boolean)).toHaveLength(2);
        for (const direction of directions) {
          const { cells, score } = run.state;
          const moved = act(run, 'move', direction).find(({ type }) => type === 'moved');
          const after = run.state.cells;
          expect(moved ? [2, 4] : [0]).toContain(sum(after) - sum(cells));
          expect(run.state.score - score).toBe(sum(moved?.merged.map((c) => after[c]) ?? []));
          expect(after.every((cell) => cell === 0 || isTile(cell))).toBe(true);
          expect(run.status.over).toBe(DIRECTIONS.every((way) => !slide(after, way).moved));
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe('random play', () => {
  function playRandomly(seed, difficulty = 'normal') {
    const run = startRun(game, { seed, difficulty });
    const random = new Random(`player ${seed}`);
    const spawned = [];
    while (!run.status.over) {
      const [event] = act(run, 'move', random.pick(DIRECTIONS));
      if (event.type === 'moved') spawned.push(run.state.cells[event.spawned]);
    }
    return { ...run.state, spawned };
  }

  test('averages 1,094 points over 118 moves, as the original does', () => {
    const games = Array.from({ length: 600 }, (_, seed) => playRandomly(seed));
    // Three standard errors of the mean, from deviations of 536 points and 38 moves.
    expect(Math.abs(sum(games.map(({ score }) => score)) / 600 - 1094)).toBeLessThan(66);
    expect(Math.abs(sum(games.map(({ moves }) => moves)) / 600 - 118)).toBeLessThan(5);
  });

  test.each([
    ['easy', 0.1],
    ['normal', 0.1],
    ['hard', 0.25],
  ])('at %s makes %d of the new tiles 4s', (difficulty, share) => {
    const tiles = Array.from({ length: 60 }, (_, seed) => playRandomly(seed, difficulty).spawned);
    const fours = tiles.flat().filter((tile) => tile === 4);
    expect(Math.abs(fours.length / tiles.flat().length - share)).toBeLessThan(0.02);
  });
});

describe('undo', () => {
  test.each([
    ['easy', 100],
    ['normal', 1],
    ['hard', 0],
  ])('at %s takes back %i moves', (difficulty, depth) => {
    const run = startRun(game, { difficulty, size: 8 });
    for (let turn = 0; turn < 130; turn++) act(run, 'move', DIRECTIONS[turn % 4]);
    for (let turn = 0; turn < 130; turn++) act(run, 'undo');
    expect(run.status.stats.undos).toBe(depth);
    expect(run.status.assisted).toBe(false);
  });

  test('restores the board and the score, and cannot reroll a tile', () => {
    fc.assert(
      fc.property(fc.nat(), moves, (seed, directions) => {
        const run = startRun(game, { seed });
        for (const direction of directions) {
          const { cells, score } = run.state;
          const [event] = act(run, 'move', direction);
          if (event?.type !== 'moved' || run.status.over) continue;
          const after = run.state.cells;
          act(run, 'undo');
          expect(run.state).toMatchObject({ cells, score });
          act(run, 'move', direction);
          expect(run.state.cells).toEqual(after);
        }
      }),
      { numRuns: 20 },
    );
  });

  test('reports the points that it takes back', () => {
    const run = startRun(game, { initialBoard: withTopRow([8, 8, 0, 0]) });
    act(run, 'move', 'left');
    expect(act(run, 'undo')).toContainEqual({
      type: 'score',
      score: 0,
      delta: -16,
      reason: 'undo',
    });
  });
});

describe('the target', () => {
  const nearlyWon = () => startRun(game, { initialBoard: withTopRow([1024, 1024, 0, 0]) });

  test('wins once, and holds the board until the player decides', () => {
    const run = nearlyWon();
    expect(act(run, 'move', 'left')).toContainEqual({ type: 'win' });
    expect(act(run, 'move', 'down')).toEqual([]);
    act(run, 'keepGoing');
    act(run, 'undo');
    expect(act(run, 'move', 'left')).not.toContainEqual({ type: 'win' });
    expect(run.status).toMatchObject({ won: true, over: false });
  });

  test('can be followed by Finish, which means nothing before it', () => {
    const run = nearlyWon();
    act(run, 'finish');
    expect(run.status.over).toBe(false);
    act(run, 'move', 'left');
    act(run, 'finish');
    expect(run.status).toMatchObject({ won: true, over: true });
  });

  test('wins even on a move that locks the board', () => {
    const initialBoard = [
      [128, 128, 16],
      [32, 64, 8],
      [8, 16, 32],
    ];
    const run = startRun(game, { initialBoard });
    expect(act(run, 'move', 'left')).toContainEqual({ type: 'win' });
    expect(isLocked(run.state.cells)).toBe(true);
    expect(run.status).toMatchObject({ won: true, over: true });
    expect(act(run, 'undo')).toEqual([]);
  });
});

test('a hint marks the run as assisted, and counts once for a position', () => {
  const run = startRun(game);
  act(run, 'hint', 'left');
  act(run, 'hint', 'left');
  expect(run.status).toMatchObject({ assisted: true, stats: { hints: 1 } });
});

test('any position that play can reach survives being saved', () => {
  fc.assert(
    fc.property(fc.nat(), moves, (seed, directions) => {
      const run = startRun(game, { seed, difficulty: 'easy', target: 32 });
      for (const direction of directions) act(run, 'move', direction);
      fc.pre(!run.status.over);
      const stored = JSON.parse(JSON.stringify(saveFormat.pack(run.state)));
      const options = { difficulty: 'easy', size: 4, target: 32, undo: true };
      expect(saveFormat.unpack(stored, options)).toEqual(run.state);
    }),
    { numRuns: 30 },
  );
});
