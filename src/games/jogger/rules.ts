import { defineRules } from '../../engine/defineRules.js';
import { DIRECTIONS, type Direction } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { award } from '../../engine/events.js';
import type { Context } from '../../engine/rules.js';
import { oneOf } from '../../engine/specs.js';
import { planCity } from './city.js';
import { paceOf, placeJogger, steer, stride } from './jogger.js';
import { options } from './options.js';
import { watchPasses } from './passes.js';
import { dropPickup, tendPickups } from './pickups.js';
import { lengthOf, milesOf, type Standing } from './runs.js';
import { isHorizontal, pointOf } from './streets.js';
import { lengthInSight, moveTraffic, watchLoitering } from './traffic.js';
import { JOGGER, POINTS, RUN, TRAFFIC } from './tuning.js';
import type { Course, Jog, JogEvent, Types } from './types.js';
import { clearance, startTraffic } from './vehicles.js';

function layCourse(standing: Standing, random: Random): Course {
  const city = planCity(standing, random);
  const jogger = placeJogger(city, random);
  return {
    phase: 'running',
    clock: 0,
    city,
    jogger,
    vehicles: startTraffic(city, standing, random),
    pickups: [dropPickup({ city, jogger, pickups: [] }, random)],
    covered: 0,
    banked: 0,
    reading: JOGGER.reading,
    grace: JOGGER.startGrace,
    loitering: 0,
    haunts: [],
    chain: 0,
    chainSteps: 0,
  };
}

function bankDistance(state: Jog, context: Context<JogEvent>): void {
  const { covered, level, banked } = state;
  state.banked = Math.floor((covered / lengthOf(level)) * Math.round(milesOf(level) * 100));
  state.hundredths += state.banked - banked;
  award(state, state.banked - banked, 'distance', context);
}

function endRun(state: Jog, phase: 'resting' | 'fallen', context: Context<JogEvent>): void {
  bankDistance(state, context);
  state.phase = phase;
  state.clock = 0;
  state.jogger.turn = null;
}

function finish(state: Jog, context: Context<JogEvent>): void {
  endRun(state, 'resting', context);
  state.tally.runsFinished++;
  context.emit({ type: 'finished' });
  award(state, POINTS.finishPerLevel * state.level, 'finish', context, pointOf(state.jogger));
}

function takeTurn(state: Jog, direction: Direction): void {
  state.reading = 0;
  steer(state.city, state.jogger, direction);
}

function startNextRun(state: Jog, context: Context<JogEvent>): void {
  const { turn } = state.jogger;
  state.level++;
  Object.assign(state, layCourse(state, context.random));
  if (turn) takeTurn(state, turn);
  context.emit({ type: 'levelUp', level: state.level });
}

function moveJogger(state: Jog, context: Context<JogEvent>): void {
  const { city, jogger } = state;
  const { heading, isMoving } = jogger;
  jogger.last = pointOf(jogger);
  const covered = state.covered + stride(city, jogger, paceOf(state));
  state.covered = Math.min(covered, lengthOf(state.level));
  if (isMoving && !jogger.isMoving) context.emit({ type: 'stopped' });
  if (isHorizontal(heading) !== isHorizontal(jogger.heading)) context.emit({ type: 'cornered' });
}

function checkForHit(state: Jog, context: Context<JogEvent>): void {
  const { jogger, vehicles, powers } = state;
  const vehicle = vehicles.find(
    (each) => clearance(each, jogger) < 0 && lengthInSight(each) > TRAFFIC.harmlessTip,
  );
  if (!vehicle) return;
  if (powers.shield) {
    powers.shield = 0;
    state.grace = JOGGER.shieldGrace;
    return context.emit({ type: 'shielded', at: pointOf(jogger) });
  }
  endRun(state, 'fallen', context);
  state.hitBy = vehicle.kind;
  context.emit({ type: 'lifeLost', lives: 0, cause: vehicle.kind });
}

export const rules = defineRules<Types>({
  id: 'jogger',
  version: 1,
  isBuiltIn: true,
  options,
  actions: { steer: { direction: oneOf(DIRECTIONS) } },

  create: ({ difficulty, startLevel: level }, random) => ({
    ...layCourse({ difficulty, level }, random),
    difficulty,
    level,
    score: 0,
    powers: { shoes: 0, shield: 0 },
    hundredths: 0,
    tally: { runsFinished: 0, goodies: 0, powerUps: 0, closeCalls: 0 },
    hitBy: null,
  }),

  act(state, { direction }) {
    const { phase, clock, jogger } = state;
    if (phase === 'running') takeTurn(state, direction);
    else if (phase === 'resting' && clock >= RUN.rest - RUN.earlyStart) jogger.turn = direction;
  },

  tick(state, context) {
    state.clock++;
    if (state.phase === 'resting' && state.clock >= RUN.rest) return startNextRun(state, context);
    if (state.phase !== 'running') return;

    moveJogger(state, context);
    if (state.covered === lengthOf(state.level)) return finish(state, context);
    if (state.clock % RUN.banking === 0) bankDistance(state, context);
    tendPickups(state, context);
    if (!state.reading) watchLoitering(state, context);
    moveTraffic(state, context);
    watchPasses(state, context);
    if (state.reading) state.reading--;
    else if (state.grace) state.grace--;
    else checkForHit(state, context);
  },

  status: ({ score, level, hitBy, hundredths, tally, clock }) => ({
    score,
    level,
    lives: hitBy ? 0 : 1,
    stats: { miles: hundredths / 100, ...tally },
    over: hitBy !== null && clock >= RUN.fall,
  }),
});
