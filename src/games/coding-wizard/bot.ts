import { toTilt } from '../../engine/tilt.js';
import type { CreateBot } from '../../engine/bot.js';
import { distanceBetween, magnitude, type Point } from '../../engine/math.js';
import { cameraOn, isInView, tileAt, toward, WAYS } from './land.js';
import { costOf, nearestBug } from './spells.js';
import { FIREBALL, MAP_SIZE, SPECIAL, TILE } from './tuning.js';
import type { Types, World } from './types.js';
import { fits } from './wizard.js';

const HEADINGS = WAYS.map(({ x, y }) => toward(x, y, 1));

/** The fewest steps between two looks at the screen. */
const GLANCE_STEPS = 6;
/** It tries each heading for this many half tiles. */
const LOOK_AHEAD = 6;
const FIRING_RANGE = 7 * TILE;
const DANGER_RANGE = 4 * TILE;
/** This many bugs in the danger range call for the special or a scroll. */
const CROWD = 3;
/** How far its aim can stray, in pixels at the target, for an error rate of 1. */
const AIM_SCATTER = 130;
const WORTH = { room: 0.5, freshTile: 1, keepingOn: 1.2, loot: 4, middle: 0.012, danger: -14 };

interface Plan {
  due: number;
  heading: Point;
  target: Point | undefined;
  isCrowded: boolean;
}

/** How good it looks to walk one way: for fresh ground, for loot and for keeping clear of bugs. */
function appeal(world: World, heading: Point, bugs: Point[], loot: Point | undefined): number {
  const { wizard, steer } = world;
  const alignment =
    (heading.x * steer.x + heading.y * steer.y) / (magnitude(steer.x, steer.y) || 1);
  let worth = alignment * WORTH.keepingOn;
  let end: Point = wizard;
  let soon: Point = wizard;
  for (let stride = 1; stride <= LOOK_AHEAD; stride++) {
    const next = { x: end.x + (heading.x * TILE) / 2, y: end.y + (heading.y * TILE) / 2 };
    if (!fits(world.land, next.x, next.y)) break;
    end = next;
    if (stride <= LOOK_AHEAD / 2) soon = next;
    worth += WORTH.room + (world.trail[tileAt(next)] ? 0 : WORTH.freshTile);
  }
  if (end === wizard) return -Infinity;
  for (const bug of bugs) {
    worth += Math.max(0, 1 - distanceBetween(bug, soon) / DANGER_RANGE) * WORTH.danger;
  }
  if (loot) worth -= (distanceBetween(loot, soon) / TILE) * WORTH.loot;
  return worth - distanceBetween(end, { x: MAP_SIZE / 2, y: MAP_SIZE / 2 }) * WORTH.middle;
}

/** It acts on what it saw a reaction time ago, with an unsteady aim and the odd wrong turn. */
export const createBot: CreateBot<Types> = ({ reactionSteps, errorRate }, random) => {
  const plans: Plan[] = [];
  const glanceSteps = Math.max(GLANCE_STEPS, reactionSteps);
  const stray = (): number => (random.next() - random.next()) * errorRate * AIM_SCATTER;

  function makePlan(world: World): Plan {
    const { wizard } = world;
    const camera = cameraOn(wizard);
    const bugs = world.bugs.filter((bug) => isInView(camera, bug));
    const loot = world.loot.find((item) => isInView(camera, item));
    // It knows where its own feet are taking it, if not what the bugs will do.
    const ahead = {
      ...wizard,
      x: wizard.x + (wizard.x - wizard.lastX) * reactionSteps,
      y: wizard.y + (wizard.y - wizard.lastY) * reactionSteps,
    };
    const foreseen = fits(world.land, ahead.x, ahead.y) ? { ...world, wizard: ahead } : world;
    const appeals = HEADINGS.map((heading) => appeal(foreseen, heading, bugs, loot));
    const best = HEADINGS[appeals.indexOf(Math.max(...appeals))];
    const bug = nearestBug(world, wizard);
    const isInRange = bug && distanceBetween(bug, wizard) < FIRING_RANGE;
    return {
      due: world.steps + reactionSteps,
      heading: best && !random.chance(errorRate) ? best : random.pick(HEADINGS),
      target: isInRange ? { x: bug.x + stray(), y: bug.y + stray() } : undefined,
      isCrowded:
        bugs.filter((near) => distanceBetween(near, wizard) < DANGER_RANGE).length >= CROWD,
    };
  }

  return (world, send) => {
    if (world.steps % glanceSteps === 0) plans.push(makePlan(world));
    const [plan] = plans;
    if (!plan || plan.due > world.steps) return;
    plans.shift();

    const { heading, target, isCrowded } = plan;
    const { wizard, mana, timers } = world;
    // As the keys would send it.
    send({ type: 'steer', ...toTilt({ x: Math.sign(heading.x), y: Math.sign(heading.y) }) });
    if (isCrowded && world.scroll) send({ type: 'scroll' });
    else if (isCrowded && mana >= costOf(world, SPECIAL) && !timers.specialReload)
      send({ type: 'special' });
    if (!target || mana < costOf(world, FIREBALL)) return send({ type: 'stopAiming' });
    send({
      type: 'aimToward',
      x: Math.round(target.x - wizard.x),
      y: Math.round(target.y - wizard.y),
    });
  };
};
