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

interface Place extends Point {
  /** The first move on the way here; `undefined` is to wait. */
  first: Direction | undefined;
  /** Summed over the way here, so that sooner is better. */
  worth: number;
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

function afterWaiting(scene: Crossing, from: Point, beat: number, beats: number): Point | null {
  const drift = isRiver(from.y) ? laneAt(scene, from.y).speed * HOP_STEPS : 0;
  let place = from;
  for (let waited = 1; waited <= beats; waited++) {
    place = { x: place.x + drift, y: place.y };
    if (!isSafe(scene, place, (beat + waited) * HOP_STEPS)) return null;
  }
  return place;
}

function afterHopping(scene: Crossing, from: Point, beat: number, facing: Direction): Point | null {
  const frog = { x: from.x, y: from.y, facing };
  const landing = alongHop(frog, HOP_STEPS);
  if (!isSafe(scene, landing, (beat + 1) * HOP_STEPS)) return null;
  for (const step of [CROSSING_STEP - 1, CROSSING_STEP]) {
    const { x, y } = alongHop(frog, step);
    const row = Math.round(y);
    if (row >= ROWS.bank && !isSafe(scene, { x, y: row }, beat * HOP_STEPS + step)) return null;
  }
  return landing;
}

/** The best few of each row, best first, no two of them much alike. */
function shortlist(places: Place[]): Place[] {
  const rows: Place[][] = [];
  return places
    .sort((one, other) => other.worth - one.worth)
    .filter((place) => {
      const kept = (rows[place.y] ??= []);
      if (kept.length === PLACES_A_ROW) return false;
      if (kept.some(({ x }) => Math.abs(x - place.x) < LEAST_SPACING)) return false;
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

  const beats = times(HORIZON_BEATS + 1, (): Place[] => []);
  beats[0]?.push({ x: state.frog.x, y: state.frog.y, first: undefined, worth: 0 });

  function reach(from: Place, beat: number, to: Point | null, move?: Direction): void {
    if (!to) return;
    const taken = move ? 1 + restBeats : 1;
    const worth = from.worth + worthOf(to) * taken;
    beats[beat + taken]?.push({ x: to.x, y: to.y, first: beat ? from.first : move, worth });
  }

  let best: Place | undefined;
  for (const [beat, places] of beats.entries()) {
    const followed = shortlist(places);
    best = followed[0] ?? best;
    for (const from of followed) {
      reach(from, beat, afterWaiting(scene, from, beat, 1));
      for (const direction of DIRECTIONS) {
        const landing = afterHopping(scene, from, beat, direction);
        if (landing?.y === ROWS.homes) return beat ? from.first : direction;
        if (landing)
          reach(from, beat, afterWaiting(scene, landing, beat + 1, restBeats), direction);
      }
    }
  }
  return best?.first;
}
