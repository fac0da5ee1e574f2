import { DIRECTIONS, times, type Direction, type Point } from '../../engine/math.js';
import { alongHop, perilAt } from './frog.js';
import { isRiver, laneAt, moverAt } from './lanes.js';
import { DIVE, FOOTHOLD, HOMES, HOP_STEPS, ROWS } from './tuning.js';
import type { Crossing } from './types.js';

// The bot thinks in beats, each as long as a hop.

const HORIZON_BEATS = 18;
/** Only this many of the best places in each row are followed on from each beat. */
const PLACES_A_ROW = 3;
const LEAST_SPACING = 0.7;
/** A place counts as safe only with this much room, in cells, to each side. */
const CAUTION = 0.08;
/** What a cell of distance from the chosen home costs, against a row of progress. */
const SIDEWAYS_COST = { road: 0.1, river: 0.3 };
/** The step of a hop from which the frog counts as being in the next row. */
const CROSSING_STEP = Math.ceil(HOP_STEPS / 2);

interface Waypoint extends Point {
  /** The first move on the way here; `undefined` is to wait. */
  first: Direction | undefined;
  /** Summed over the way here, so that sooner is better. */
  worth: number;
  beat: number;
  /** The place before this, and the move made there. */
  from?: Waypoint;
  move?: Direction;
}

/** The scene as a player knows it: any turtles that are not yet bubbling might start to now. */
function visibleIn(state: Crossing): Crossing {
  const { visitor } = state;
  const lanes = state.lanes.map((lane) => ({
    ...lane,
    movers: lane.movers.map((mover) => ((mover.dive ?? 0) < 0 ? { ...mover, dive: 0 } : mover)),
  }));
  return { ...state, lanes, visitor: visitor && visitor.age >= 0 ? visitor : null };
}

function isSafe(scene: Crossing, { x, y }: Point, ahead: number): boolean {
  if (perilAt(scene, x - CAUTION, y, ahead) || perilAt(scene, x + CAUTION, y, ahead)) return false;
  const dive = isRiver(y) ? moverAt(laneAt(scene, y), x, FOOTHOLD, ahead)?.dive : undefined;
  // A group that might have begun to dive at any time since now cannot be counted on to be back.
  return dive !== 0 || ahead < DIVE.under;
}

function afterWaiting(scene: Crossing, { x, y }: Point, beats: number): Point {
  return { x: isRiver(y) ? x + laneAt(scene, y).speed * HOP_STEPS * beats : x, y };
}

function canWait(scene: Crossing, from: Point, beat: number, beats: number): boolean {
  for (let waited = 1; waited <= beats; waited++) {
    if (!isSafe(scene, afterWaiting(scene, from, waited), (beat + waited) * HOP_STEPS))
      return false;
  }
  return true;
}

function canHop(scene: Crossing, frog: Point & { facing: Direction }, beat: number): boolean {
  if (!isSafe(scene, alongHop(frog, HOP_STEPS), (beat + 1) * HOP_STEPS)) return false;
  return [CROSSING_STEP - 1, CROSSING_STEP].every((step) => {
    const { x, y } = alongHop(frog, step);
    const row = Math.round(y);
    return row < ROWS.bank || isSafe(scene, { x, y: row }, beat * HOP_STEPS + step);
  });
}

function isReachable(scene: Crossing, { from, move, beat }: Waypoint): boolean {
  if (!from) return true;
  if (!move) return canWait(scene, from, from.beat, 1);
  const frog = { x: from.x, y: from.y, facing: move };
  const landed = from.beat + 1;
  return (
    canHop(scene, frog, from.beat) &&
    canWait(scene, alongHop(frog, HOP_STEPS), landed, beat - landed)
  );
}

/**
 * The best few of each row that can be reached alive, best first, no two of them much alike.
 * Safety is costly to check, so it is checked last.
 */
function shortlist(scene: Crossing, places: Waypoint[]): Waypoint[] {
  const rows: Waypoint[][] = [];
  return places
    .sort((one, other) => other.worth - one.worth)
    .filter((place) => {
      const kept = (rows[place.y] ??= []);
      if (kept.length === PLACES_A_ROW) return false;
      if (kept.some(({ x }) => Math.abs(x - place.x) < LEAST_SPACING)) return false;
      if (!isReachable(scene, place)) return false;
      kept.push(place);
      return true;
    });
}

/**
 * A beam search over the next few seconds, for a frog that must sit for `restBeats` after each hop.
 * Returns the first move of the best way found, or of the one that lives longest.
 */
export function chooseHop(state: Crossing, restBeats: number): Direction | undefined {
  const scene = visibleIn(state);
  // The top lane runs left: from just right of the rightmost empty home, it passes them all.
  const goal = (HOMES[state.homes.lastIndexOf(false)] as number) + 1;
  const worthOf = ({ x, y }: Point): number =>
    -y - Math.abs(x - goal) * (isRiver(y) ? SIDEWAYS_COST.river : SIDEWAYS_COST.road);

  const beats = times(HORIZON_BEATS + 1, (): Waypoint[] => []);
  beats[0]?.push({ x: state.frog.x, y: state.frog.y, first: undefined, worth: 0, beat: 0 });

  function propose(from: Waypoint, to: Point, move?: Direction): void {
    const taken = move ? 1 + restBeats : 1;
    const beat = from.beat + taken;
    const worth = from.worth + worthOf(to) * taken;
    const first = from.beat ? from.first : move;
    beats[beat]?.push({ x: to.x, y: to.y, first, worth, beat, from, move });
  }

  let best: Waypoint | undefined;
  for (const [beat, places] of beats.entries()) {
    const followed = shortlist(scene, places);
    best = followed[0] ?? best;
    for (const from of followed) {
      propose(from, afterWaiting(scene, from, 1));
      for (const facing of DIRECTIONS) {
        const frog = { x: from.x, y: from.y, facing };
        const landing = alongHop(frog, HOP_STEPS);
        if (landing.y > ROWS.homes) propose(from, afterWaiting(scene, landing, restBeats), facing);
        else if (canHop(scene, frog, beat)) return beat ? from.first : facing;
      }
    }
  }
  return best?.first;
}
