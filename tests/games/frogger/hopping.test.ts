import { expect, test } from 'vitest';
import { EARLY_HOP_STEPS, HOP_STEPS } from '../../../src/games/frogger/tuning.js';
import { advance } from '../../support/runs.js';
import { emptyRun, hop, hopHome, press, put } from './staging.js';

test('a press is one timed hop of one cell', () => {
  const run = emptyRun();
  press(run, 'left');
  advance(run, HOP_STEPS - 1);
  expect(run.state.frog).toMatchObject({ x: 6.5, facing: 'left', hop: HOP_STEPS - 1 });
  advance(run, 60);
  expect(run.state.frog).toMatchObject({ x: 5.5, y: 12, hop: null });
});

test('one hop is buffered, the latest, and follows without a pause', () => {
  const run = emptyRun();
  for (const direction of ['up', 'left', 'right'] as const) press(run, direction);
  advance(run, HOP_STEPS * 2);
  expect(run.state.frog).toMatchObject({ x: 7.5, y: 11, hop: null });
});

test('the frog rides nothing in mid-hop', () => {
  const run = emptyRun({ y: 4 });
  put(run, 3, 6.5, { kind: 'log', length: 6 }, 0.05);
  hop(run);
  expect(run.state.frog.x).toBe(6.5);
  advance(run, 10);
  expect(run.state.frog.x).toBeCloseTo(7);
  hop(run, 'right');
  expect(run.state.frog.x).toBeCloseTo(8);
});

test.each([
  [EARLY_HOP_STEPS, 11],
  [EARLY_HOP_STEPS + 1, 12],
])('a press %i steps before a new frog starts leaves it in row %i', (early, row) => {
  const run = emptyRun();
  hopHome(run, 0);
  advance(run, run.state.interlude - early);
  press(run, 'up');
  advance(run, 40);
  expect(run.state.frog.y).toBe(row);
});
