import { fromTilt, tiltField } from '../../engine/tilt.js';
import { defineRules } from '../../engine/defineRules.js';
import { award } from '../../engine/events.js';
import type { Context } from '../../engine/rules.js';
import { integer } from '../../engine/specs.js';
import { createNet, glideNet, moveNet, steerNet } from './net.js';
import { options } from './options.js';
import {
  distanceLeft,
  newScorpion,
  nextGap,
  openingScorpions,
  scorpionNear,
  scuttle,
  sendSwarm,
  speedOf,
} from './scorpions.js';
import {
  FIELD,
  FIRST_ARRIVAL_STEPS,
  MAX_RECOVERIES,
  OPENING_SCORPIONS,
  SWARM,
  SWING_BUFFER_STEPS,
  TUNING,
} from './tuning.js';
import type { Hunt, HuntEvent, Scorpion, Types } from './types.js';

export function livesOf({ maxEscapes, lost }: Hunt): number {
  return maxEscapes - lost;
}

function remove(hunt: Hunt, scorpion: Scorpion): void {
  hunt.scorpions = hunt.scorpions.filter((other) => other !== scorpion);
}

function capture(hunt: Hunt, scorpion: Scorpion, context: Context<HuntEvent>): void {
  const { isGolden } = scorpion;
  const isRefund = isGolden && hunt.lost > 0;
  remove(hunt, scorpion);
  if (isGolden) hunt.golden++;
  if (isRefund) hunt.lost--;
  hunt.streak++;
  hunt.bestStreak = Math.max(hunt.bestStreak, hunt.streak);
  context.emit({ type: 'caught', scorpion, isRefund });
  award(hunt, 1, isGolden ? 'golden' : 'catch', context);
  if (hunt.score % hunt.catchesPerLevel === 0) {
    context.emit({ type: 'levelUp', level: ++hunt.level });
  }
}

function swing(hunt: Hunt, context: Context<HuntEvent>): void {
  const { net } = hunt;
  net.isShown = true;
  net.isSwingBuffered = net.recoverySteps > 0 && net.recoverySteps <= SWING_BUFFER_STEPS;
  if (net.recoverySteps > 0) return;

  hunt.swings++;
  const { hoopRadius, recoverySteps } = TUNING[hunt.difficulty];
  const scorpion = scorpionNear(hunt.scorpions, net, hoopRadius);
  net.misses = scorpion ? 0 : Math.min(net.misses + 1, MAX_RECOVERIES);
  if (scorpion) return capture(hunt, scorpion, context);
  hunt.streak = 0;
  net.recoverySteps = recoverySteps * net.misses;
  context.emit({ type: 'missed' });
}

function escape(hunt: Hunt, scorpion: Scorpion, context: Context<HuntEvent>): void {
  remove(hunt, scorpion);
  if (scorpion.isGolden) return;
  hunt.lost++;
  hunt.streak = 0;
  context.emit({ type: 'escaped', scorpion });
  context.emit({ type: 'lifeLost', lives: livesOf(hunt), cause: 'escaped' });
}

function arrive(hunt: Hunt, context: Context<HuntEvent>): void {
  const scorpion = newScorpion(hunt.nextId++, context.random);
  hunt.scorpions.push(scorpion);
  // Adding keeps the fraction of a step that was left over, so the mean rate is exact.
  hunt.stepsToArrival += nextGap(hunt.level, context.random);
  if (scorpion.isGolden) context.emit({ type: 'goldenArrived' });
}

function swarm(hunt: Hunt, context: Context<HuntEvent>): void {
  sendSwarm(hunt, context.random);
  hunt.stepsToSwarm = SWARM.interval;
  context.emit({ type: 'swarmed' });
}

export const rules = defineRules<Types>({
  id: 'scorpion-roundup',
  version: 1,
  isBuiltIn: true,
  options,
  actions: {
    point: { x: integer(0, FIELD.width), y: integer(0, FIELD.height) },
    steer: { x: tiltField, y: tiltField },
    swing: {},
    withdraw: {},
  },

  create: (chosen) => ({
    ...chosen,
    level: chosen.startLevel,
    score: 0,
    lost: 0,
    golden: 0,
    swings: 0,
    streak: 0,
    bestStreak: 0,
    scorpions: openingScorpions(),
    nextId: OPENING_SCORPIONS.length,
    stepsToArrival: FIRST_ARRIVAL_STEPS,
    stepsToSwarm: SWARM.first,
    net: createNet(),
  }),

  act(hunt, action, context) {
    const { net } = hunt;
    if (action.type === 'point') moveNet(net, action.x, action.y);
    else if (action.type === 'steer') steerNet(net, fromTilt(action));
    else if (action.type === 'swing') swing(hunt, context);
    else net.isShown = net.isSwingBuffered = false;
  },

  tick(hunt, context) {
    const { net } = hunt;
    if (net.recoverySteps > 0) net.recoverySteps--;
    if (net.isSwingBuffered) swing(hunt, context);
    glideNet(net, speedOf(hunt));

    for (const scorpion of hunt.scorpions) {
      scuttle(scorpion, hunt, context.random);
      if (distanceLeft(scorpion) <= 0) escape(hunt, scorpion, context);
      // Another that is across in this same step must not be counted.
      if (livesOf(hunt) === 0) return;
    }
    if (--hunt.stepsToArrival <= 0) arrive(hunt, context);
    hunt.stepsToSwarm -= hunt.scorpions.length ? 1 : SWARM.hurry;
    if (hunt.stepsToSwarm <= 0) swarm(hunt, context);
  },

  status(hunt) {
    const { score, level, lost, golden, swings, streak, bestStreak } = hunt;
    const accuracy = swings && Math.round((100 * score) / swings);
    const lives = livesOf(hunt);
    const stats = { caught: score, lost, golden, swings, accuracy, streak, bestStreak };
    return { score, level, lives, stats, over: lives === 0 };
  },
});
