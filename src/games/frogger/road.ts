import { wrap } from '../../engine/math.js';
import { isInWings, laneAt, middleOf } from './lanes.js';
import { CLEAR_START, COLUMNS, LOOP, ROWS } from './tuning.js';
import type { Crossing } from './types.js';

/** Takes off the first lane, as of the step `leftAt`, whatever would come near a new frog. */
export function clearFirstLane(state: Crossing, leftAt: number): void {
  const lane = laneAt(state, ROWS.firstLane);
  const travel = -lane.speed * (state.interlude + CLEAR_START.steps);
  for (const mover of lane.movers) {
    const reach = CLEAR_START.reach + mover.length / 2;
    const untilPast = wrap(middleOf(lane, mover) - COLUMNS / 2 + reach, LOOP);
    if (untilPast < travel + 2 * reach) mover.leftAt ||= leftAt;
  }
}

/** Once the frog has had its start, they come back, but only from out of sight. */
export function refillFirstLane(state: Crossing): void {
  if (state.interlude || state.timeLimit - state.frog.clock < CLEAR_START.steps) return;
  const lane = laneAt(state, ROWS.firstLane);
  for (const mover of lane.movers) if (isInWings(lane, mover)) mover.leftAt = 0;
}
