import { expect, test } from 'vitest';
import { createText } from '../../../src/runtime/text.js';
import { game } from '../../../src/games/frogger/game.js';
import { advance } from '../../support/runs.js';
import { emptyRun, finishInterlude, hopHome } from './staging.js';

test('a screen reader hears of each home, one warning of the clock, and what went wrong', () => {
  const run = emptyRun({}, { timeLimit: 10 });
  const text = createText(game.labels, 'en');
  const events = [...hopHome(run, 0), ...finishInterlude(run), ...advance(run, 600)];
  expect(events.flatMap((event) => game.announce?.(event, run.state, text) ?? [])).toEqual([
    'Homes filled: 1.',
    'Seconds left: 5.',
    'Out of time.',
  ]);
});
