import { VECTORS, type Direction, type Point } from '../../engine/math.js';
import { award } from '../../engine/events.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { enterHome, homePeril } from './homes.js';
import { isOnField, isRiver, landPeril, laneAt, middleOf, moverAt, riverPeril } from './lanes.js';
import {
  COLUMNS,
  COMPANION_REACH,
  FOOTHOLD,
  HOP_STEPS,
  INTERLUDES,
  POINTS,
  ROWS,
  SCORING_HOPS,
  TICKING_SECONDS,
  TUNING,
} from './tuning.js';
import type { Cause, Crossing, CrossingContext, Frog, Mover } from './types.js';

export function createFrog(clock: number): Frog {
  return {
    x: COLUMNS / 2,
    y: ROWS.verge,
    facing: 'up',
    hop: null,
    buffered: null,
    riding: null,
    hops: 0,
    hasCompanion: false,
    clock,
  };
}

/** Where a frog is, `steps` into a hop the way it faces. */
export function alongHop({ x, y, facing }: Point & { facing: Direction }, steps: number): Point {
  const fraction = steps / HOP_STEPS;
  return { x: x + VECTORS[facing].x * fraction, y: y + VECTORS[facing].y * fraction };
}

export function mountOf(state: Crossing): Mover | undefined {
  const { riding, y } = state.frog;
  return riding ? laneAt(state, y).movers[riding.index] : undefined;
}

export function startHop(state: Crossing, direction: Direction, context: CrossingContext): void {
  const { frog } = state;
  frog.facing = direction;
  frog.buffered = null;
  const target = alongHop(frog, HOP_STEPS);
  if (TUNING[state.difficulty].isFenced && !isOnField(target.x, target.y)) {
    return context.emit({ type: 'blocked' });
  }
  frog.hop = 0;
  frog.riding = null;
  state.stats.hops++;
  context.emit({ type: 'hopped' });
  if (++frog.hops <= SCORING_HOPS) award(state, POINTS.hop, 'hop', context);
}

function die(state: Crossing, cause: Cause, context: CrossingContext): void {
  const { frog } = state;
  Object.assign(frog, alongHop(frog, frog.hop ?? 0), { hop: null, riding: null });
  state.death = cause;
  state.interlude = INTERLUDES.death;
  context.emit({ type: 'lifeLost', lives: --state.lives, cause });
}

function land(state: Crossing, context: CrossingContext): void {
  const { frog } = state;
  Object.assign(frog, alongHop(frog, HOP_STEPS), { hop: null });
  if (!isRiver(frog.y)) return;

  const lane = laneAt(state, frog.y);
  const float = moverAt(lane, frog.x, FOOTHOLD);
  if (!float || perilOf(state)) return;
  const offset = frog.x - middleOf(lane, float);
  frog.riding = { index: lane.movers.indexOf(float), offset };
  context.emit({ type: 'boarded' });
  if (float.passenger === 'companion' && Math.abs(offset) <= COMPANION_REACH) {
    delete float.passenger;
    frog.hasCompanion = true;
    context.emit({ type: 'pickedUp' });
  }
}

/** What would kill a frog that sits at `x` in `row`. */
export function perilAt(state: Crossing, x: number, row: number, ahead = 0): Cause | null {
  if (!isOnField(x, row)) return 'out-of-bounds';
  if (row === ROWS.homes) return homePeril(state, x, ahead);
  return isRiver(row) ? riverPeril(state, x, row, ahead) : landPeril(state, x, row, ahead);
}

function perilOf(state: Crossing): Cause | null {
  const { frog } = state;
  if (frog.hop === null) return perilAt(state, frog.x, frog.y);
  // A hop clears water, but not traffic.
  const { x, y } = alongHop(frog, frog.hop);
  return landPeril(state, x, Math.min(Math.round(y), ROWS.verge));
}

/** One step in the life of the frog in play. */
export function moveFrog(state: Crossing, context: CrossingContext): void {
  const { frog } = state;
  const mount = mountOf(state);
  if (mount && frog.riding) frog.x = middleOf(laneAt(state, frog.y), mount) + frog.riding.offset;
  if (frog.hop !== null && ++frog.hop === HOP_STEPS) land(state, context);
  const seconds = --frog.clock / STEPS_PER_SECOND;

  const peril = perilOf(state);
  if (peril) return die(state, peril, context);
  if (frog.y === ROWS.homes) return enterHome(state, context);
  if (seconds <= 0) return die(state, 'time', context);
  if (seconds <= TICKING_SECONDS && seconds % 1 === 0) context.emit({ type: 'ticked', seconds });
  if (frog.buffered && frog.hop === null) startHop(state, frog.buffered, context);
}
