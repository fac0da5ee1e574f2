import { distanceBetween, magnitude, type Point } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import {
  BODY,
  DART_STEPS,
  FIELD,
  GAP_SPREAD,
  GOLDEN,
  LANE_HEIGHT,
  LANE_TOPS,
  OPENING_SCORPIONS,
  RATE,
  REST_STEPS,
  SPEED,
  SWARM,
  TUNING,
} from './tuning.js';
import type { Hunt, Scorpion } from './types.js';

/** A scorpion's running speed, or an ordinary one's, in px/s. */
export function speedOf({ level, difficulty }: Hunt, kind: Partial<Scorpion> = {}): number {
  const cap = kind.isInSwarm ? SWARM.maxSpeed : SPEED.max;
  const pace = TUNING[difficulty].pace * (kind.isGolden ? GOLDEN.pace : 1);
  return Math.min((SPEED.base + level) * SPEED.perLevel, cap) * pace;
}

/** Arrivals a second, on average. */
function rateAt(level: number): number {
  return RATE.scale / Math.max(RATE.base - Math.floor(level / 2), RATE.floor);
}

export function nextGap(level: number, random: Random): number {
  return (STEPS_PER_SECOND / rateAt(level)) * random.between(1 - GAP_SPREAD, 1 + GAP_SPREAD);
}

function place(id: number, lane: number, heading: 1 | -1, x: number): Scorpion {
  const y = (LANE_TOPS[lane] ?? 0) + LANE_HEIGHT / 2;
  const gait = { isResting: false, gaitSteps: DART_STEPS.min };
  return { id, x, y, previousX: x, heading, isGolden: false, ...gait };
}

export function openingScorpions(): Scorpion[] {
  return OPENING_SCORPIONS.map(({ lane, heading, x, restSteps }, id) => ({
    ...place(id, lane, heading, x),
    isResting: true,
    gaitSteps: restSteps,
  }));
}

/** A scorpion just out of sight, about to run in. */
export function newScorpion(id: number, random: Random): Scorpion {
  const heading = random.chance(0.5) ? 1 : -1;
  const x = heading > 0 ? -BODY.halfLength : FIELD.width + BODY.halfLength;
  const scorpion = place(id, random.integer(0, LANE_TOPS.length - 1), heading, x);
  scorpion.isGolden = random.chance(GOLDEN.chance);
  return scorpion;
}

/** A swarm starts far out on one side, and is signalled for as long as it takes to run in. */
export function sendSwarm(hunt: Hunt, random: Random): void {
  const { heading, x } = newScorpion(0, random);
  const firstLane = random.integer(0, LANE_TOPS.length - 1);
  const stride = (heading * speedOf(hunt, { isInSwarm: true })) / STEPS_PER_SECOND;
  const size = Math.min(TUNING[hunt.difficulty].swarmSize + hunt.level / 2, SWARM.maxSize);
  for (let index = 0; index < size; index++) {
    // Every second lane in turn visits all five, and leaves none on another's tail.
    const lane = (firstLane + index * 2) % LANE_TOPS.length;
    const start = x - stride * (SWARM.warning + index * SWARM.gap);
    hunt.scorpions.push({ ...place(hunt.nextId++, lane, heading, start), isInSwarm: true });
  }
}

export function scuttle(scorpion: Scorpion, hunt: Hunt, random: Random): void {
  scorpion.previousX = scorpion.x;
  if ((scorpion.isResting || TUNING[hunt.difficulty].darts) && --scorpion.gaitSteps <= 0) {
    scorpion.isResting = !scorpion.isResting;
    const { min, max } = scorpion.isResting ? REST_STEPS : DART_STEPS;
    scorpion.gaitSteps = random.integer(min, max);
  }
  if (scorpion.isResting) return;
  scorpion.x += (scorpion.heading * speedOf(hunt, scorpion)) / STEPS_PER_SECOND;
}

/** How far it has left to run until its tail is out of sight. */
export function distanceLeft({ x, heading }: Scorpion): number {
  return (heading > 0 ? FIELD.width - x : x) + BODY.halfLength;
}

export function isOnField({ x, y }: Point): boolean {
  return x >= 0 && x <= FIELD.width && y >= 0 && y <= FIELD.height;
}

/** From a point to the scorpion's outline; negative inside it. */
function distanceTo(scorpion: Scorpion, { x, y }: Point): number {
  const pastSpine = Math.abs(x - scorpion.x) - (BODY.halfLength - BODY.halfHeight);
  return magnitude(Math.max(pastSpine, 0), y - scorpion.y) - BODY.halfHeight;
}

/** Of the scorpions whose outline is within `reach` of a point, the one whose middle is nearest. */
export function scorpionNear(
  scorpions: Scorpion[],
  at: Point,
  reach: number,
): Scorpion | undefined {
  return scorpions
    .filter((scorpion) => distanceTo(scorpion, at) <= reach)
    .sort((a, b) => distanceBetween(a, at) - distanceBetween(b, at))[0];
}
