import { defineRules } from '../../engine/defineRules.js';
import { DIRECTIONS, wrap } from '../../engine/math.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { oneOf } from '../../engine/specs.js';
import { createFrog, mountOf, moveFrog, startHop } from './frog.js';
import { moveVisitor } from './homes.js';
import { isInWings, laneAt } from './lanes.js';
import { createLevel, nextDive } from './level.js';
import { options } from './options.js';
import { clearFirstLane, refillFirstLane } from './road.js';
import {
  CLEAR_START,
  COMPANION_WAIT,
  DIVE,
  EARLY_HOP_STEPS,
  LATECOMER_HOMES,
  LATECOMERS,
  LONG_AGO,
  LOOP,
  ROWS,
  TUNING,
} from './tuning.js';
import type { Crossing, CrossingContext, Types } from './types.js';

function moveLanes(state: Crossing, context: CrossingContext): void {
  for (const lane of state.lanes) {
    lane.offset = wrap(lane.offset + lane.speed, LOOP);
    for (const mover of lane.movers) {
      if (mover.dive === undefined) continue;
      if (++mover.dive === DIVE.done) mover.dive = nextDive(state.difficulty, context.random);
      if (mover.dive === 0 && mover === mountOf(state)) context.emit({ type: 'bubbled' });
    }
  }
}

/** A new companion boards a log while that is out of sight. */
function sendCompanion(state: Crossing): void {
  if (state.companionWait === null || --state.companionWait > 0) return;
  const lane = laneAt(state, ROWS.companion);
  const log = lane.movers.find((mover) => isInWings(lane, mover));
  if (!log) return;
  log.passenger = 'companion';
  state.companionWait = null;
}

function sendLatecomer(state: Crossing, { emit }: CrossingContext): void {
  const latecomer = LATECOMERS[state.level];
  if (!latecomer || state.homes.filter(Boolean).length < LATECOMER_HOMES) return;
  const [row, kind] = latecomer;
  const lane = laneAt(state, row);
  const mover = lane.movers.find((each) => isInWings(lane, each));
  if (!mover || lane.movers.some((each) => each.kind === kind && !each.leftAt)) return;
  Object.assign(mover, { kind, leftAt: 0 });
  emit({ type: 'joined', kind });
}

function grantExtraLife(state: Crossing, context: CrossingContext): void {
  if (state.hasExtraLife || state.score < TUNING[state.difficulty].extraLifeAt) return;
  state.hasExtraLife = true;
  state.lives++;
  context.emit({ type: 'extraLife' });
}

function startNextFrog(state: Crossing, context: CrossingContext): void {
  const { hasCompanion, buffered } = state.frog;
  if (hasCompanion) state.companionWait = COMPANION_WAIT;
  if (state.homes.every(Boolean)) {
    Object.assign(state, createLevel(state.level + 1, state.difficulty, context.random));
    clearFirstLane(state, LONG_AGO);
    context.emit({ type: 'levelUp', level: state.level });
  }
  state.death = null;
  state.frog = createFrog(state.timeLimit);
  if (buffered) startHop(state, buffered, context);
}

export const rules = defineRules<Types>({
  id: 'frogger',
  version: 1,
  isBuiltIn: true,
  options,
  actions: { hop: { direction: oneOf(DIRECTIONS) } },

  create: ({ difficulty, startLevel, lives, timeLimit }, random) => {
    const state: Crossing = {
      ...createLevel(startLevel, difficulty, random),
      difficulty,
      timeLimit: timeLimit * STEPS_PER_SECOND,
      score: 0,
      lives,
      hasExtraLife: false,
      steps: 0,
      frog: createFrog(timeLimit * STEPS_PER_SECOND),
      interlude: 0,
      death: null,
      stats: { hops: 0, homes: 0, flies: 0, companions: 0 },
    };
    clearFirstLane(state, LONG_AGO);
    return state;
  },

  act(state, { direction }, context) {
    if (state.interlude > 0 || state.frog.hop !== null) state.frog.buffered = direction;
    else startHop(state, direction, context);
  },

  tick(state, context) {
    state.steps++;
    moveLanes(state, context);
    refillFirstLane(state);
    sendLatecomer(state, context);
    moveVisitor(state, context);
    sendCompanion(state);
    grantExtraLife(state, context);

    // A hop meant for the last frog must not throw the next one into the road.
    if (state.interlude > EARLY_HOP_STEPS) state.frog.buffered = null;
    if (state.interlude === CLEAR_START.fading && state.lives > 0)
      clearFirstLane(state, state.steps);
    if (state.interlude === 0) moveFrog(state, context);
    else if (--state.interlude === 0 && state.lives > 0) startNextFrog(state, context);
  },

  status: ({ score, level, lives, stats, interlude }) => ({
    score,
    level,
    lives,
    stats: { ...stats },
    over: lives === 0 && interlude === 0,
  }),
});
