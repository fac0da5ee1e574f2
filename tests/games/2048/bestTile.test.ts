import { expect, test } from 'vitest';
import { game } from '../../../src/games/2048/game.js';
import { soundtrack } from '../../../src/games/2048/sounds.js';
import { startRun } from '../../support/runs.js';

const LEFT = { type: 'move', direction: 'left' };

/** For each action, whether it was cheered. */
function cheers(topRow: number[], ...actions) {
  const run = startRun(game, { initialBoard: [topRow, ...Array(3).fill([0, 0, 0, 0])] });
  return actions.map((action) => {
    run.send(action);
    return run.step().some((event) => soundtrack.cue(event, run.state) === 'bestTile');
  });
}

test('each new best tile from 64 is cheered', () => {
  expect(cheers([16, 16, 32, 64], LEFT, LEFT, LEFT)).toEqual([false, false, true]);
  expect(cheers([8, 8, 16, 32], LEFT, LEFT, LEFT)).toEqual([false, false, true]);
  expect(cheers([16, 16, 0, 0], LEFT)).toEqual([false]);
});

test('a tile that is undone and made again is not cheered twice', () => {
  expect(cheers([32, 32, 0, 0], LEFT, { type: 'undo' }, LEFT)).toEqual([true, false, false]);
});
