import type { Direction } from '../../../src/engine/math.js';
import type { Run } from '../../../src/engine/run.js';
import { game } from '../../../src/games/frogger/game.js';
import { middleOf } from '../../../src/games/frogger/lanes.js';
import { HOMES, HOP_STEPS } from '../../../src/games/frogger/tuning.js';
import type { CrossingEvent, Mover, Types } from '../../../src/games/frogger/types.js';
import { advance, startRun } from '../../support/runs.js';

export type FrogRun = Run<Types>;

/** A run with empty, still lanes and no visitor due, and the frog at `x` in row `y`. */
export function emptyRun(frog: { x?: number; y?: number } = {}, props = {}): FrogRun {
  const run = startRun(game, props);
  for (const lane of run.state.lanes) Object.assign(lane, { speed: 0, movers: [] });
  run.state.visitor = { kind: 'fly', home: 4, age: -1e6 };
  Object.assign(run.state.frog, frog);
  return run;
}

/** Adds a mover with its middle at `x`. `speed` is in cells a step. */
export function put(run: FrogRun, row: number, x: number, what: Omit<Mover, 'at'>, speed = 0) {
  const lane = run.state.lanes[row]!;
  const mover = { ...what, at: 0 };
  mover.at = x - middleOf(lane, mover);
  lane.speed = speed;
  lane.movers.push(mover);
  return mover;
}

export function press(run: FrogRun, direction: Direction) {
  run.send({ type: 'hop', direction });
}

/** One whole hop. */
export function hop(run: FrogRun, direction: Direction = 'up') {
  press(run, direction);
  return advance(run, HOP_STEPS);
}

/** Hops into a home from just below it. */
export function hopHome(run: FrogRun, home: number, miss = 0) {
  Object.assign(run.state.frog, { x: HOMES[home]! + miss, y: 1 });
  return hop(run);
}

export function finishInterlude(run: FrogRun) {
  return advance(run, run.state.interlude);
}

export function scoresIn(events: CrossingEvent[]) {
  return events.flatMap((event) => (event.type === 'score' ? [[event.reason, event.delta]] : []));
}

export function causesIn(events: CrossingEvent[]) {
  return events.flatMap((event) => (event.type === 'lifeLost' ? [event.cause] : []));
}
