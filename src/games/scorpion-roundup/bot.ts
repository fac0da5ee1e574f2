import type { CreateBot } from '../../engine/bot.js';
import { distanceBetween, lerpPoint, type Point } from '../../engine/math.js';
import { pointAt } from './net.js';
import { distanceLeft, isOnField, speedOf } from './scorpions.js';
import type { Hunt, Scorpion, Types } from './types.js';

/** A reach takes one reaction time, and one more for each of these distances. */
const REACH_PER_REACTION = 260;
/** The most that a swing is early or late, in reaction times. */
const TIMING_ERROR = 0.8;
/** The most that the hand strays, in px for each step of reaction time, and in a misjudged swing. */
const TREMOR = 1.2;
const BLUNDER = 90;

interface Reach {
  id: number;
  /** The swing comes at 0. Above `steps`, the hand has yet to start moving. */
  stepsLeft: number;
  steps: number;
  aim: Point;
}

function mostUrgent(hunt: Hunt): Scorpion | undefined {
  const secondsLeft = (scorpion: Scorpion): number =>
    distanceLeft(scorpion) / speedOf(hunt, scorpion);
  return hunt.scorpions.filter(isOnField).sort((a, b) => secondsLeft(a) - secondsLeft(b))[0];
}

/** Plays with a mouse: it notices a scorpion, reaches for where it will be, and clicks. */
export const createBot: CreateBot<Types> = ({ reactionSteps, errorRate }, random) => {
  let reach: Reach | undefined;

  /** From -1 to 1, and most often near 0. */
  const wobble = (): number => random.next() - random.next();

  function plan(hunt: Hunt): Reach | undefined {
    const target = mostUrgent(hunt);
    if (!target) return undefined;
    const { id, x, y } = target;
    const distance = distanceBetween(hunt.net, target);
    const steps = Math.round(reactionSteps * (1 + distance / REACH_PER_REACTION));
    const stepsLeft = steps + Math.max(reactionSteps, hunt.net.recoverySteps);
    return { id, steps, stepsLeft, aim: { x, y } };
  }

  function foresee({ x, y, previousX }: Scorpion, steps: number): Point {
    return { x: x + (x - previousX) * steps, y };
  }

  function commit(target: Scorpion): Point {
    const { x, y } = foresee(target, reactionSteps * (1 + TIMING_ERROR * wobble()));
    const stray = random.chance(errorRate) ? BLUNDER : TREMOR * reactionSteps;
    return { x: x + stray * wobble(), y: y + stray * wobble() };
  }

  return (hunt, send) => {
    reach ??= plan(hunt);
    const target = hunt.scorpions.find(({ id }) => id === reach?.id);
    if (!reach || !target) {
      reach = undefined;
      return;
    }

    // What a scorpion does in the last reaction time is seen too late to change the swing.
    const stepsLeft = reach.stepsLeft--;
    if (stepsLeft > reactionSteps) reach.aim = foresee(target, stepsLeft);
    if (stepsLeft === reactionSteps) reach.aim = commit(target);
    if (stepsLeft > reach.steps) return;

    // Closing twice an even share of the gap makes the hand slow down as it arrives.
    const share = 2 / (stepsLeft + 2);
    send(pointAt(lerpPoint(hunt.net, reach.aim, share)));
    if (stepsLeft > 0) return;
    send({ type: 'swing' });
    reach = undefined;
  };
};
