import type { Difficulty } from '../../engine/rules.js';

interface Tuning {
  /** Scales the scorpions' speed. */
  pace: number;
  hoopRadius: number;
  /** Scorpions dart and stop. */
  darts: boolean;
  /** How long a miss keeps the net from swinging. */
  recoverySteps: number;
  /** The scorpions in a swarm at level 0. Every second level adds one. */
  swarmSize: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { pace: 0.7, hoopRadius: 28, darts: false, recoverySteps: 16, swarmSize: 1 },
  normal: { pace: 1, hoopRadius: 21, darts: false, recoverySteps: 20, swarmSize: 3 },
  hard: { pace: 1.5, hoopRadius: 21, darts: true, recoverySteps: 24, swarmSize: 4 },
};

export const FIELD = { width: 480, height: 320 };
export const LANE_TOPS = [60, 104, 148, 192, 236];
export const LANE_HEIGHT = 44;

/** The outline that the hoop must touch: a box with fully rounded ends. */
export const BODY = { halfLength: 29, halfHeight: 19 };

/** (`base` + level) × `perLevel` px/s, up to `max`. */
export const SPEED = { base: 5, perLevel: 12, max: 360 };
/** `scale` / (`base` − ⌊level / 2⌋) a second, with the divisor kept from falling below `floor`. */
export const RATE = { scale: 12, base: 20, floor: 6 };
/** A gap between arrivals is within this fraction of the mean: no droughts, and no pile-ups. */
export const GAP_SPREAD = 0.7;

/** Times are in steps. A swarm is signalled for `warning`, and then its scorpions come `gap` apart. */
export const SWARM = {
  first: 420,
  interval: 900,
  /** The wait passes this many times as fast while the field is empty, so a quick hand gets more. */
  hurry: 5,
  warning: 90,
  gap: 18,
  maxSize: 8,
  /** In px/s. A swarm as fast as the rest would make the late levels impossible. */
  maxSpeed: 108,
};

export const GOLDEN = { chance: 0.04, pace: 1.5 };
/** A darting scorpion runs for about 70% of the time, which takes back most of hard's pace. */
export const DART_STEPS = { min: 28, max: 62 };
export const REST_STEPS = { min: 10, max: 26 };

/** Already out when the run opens. They wait a moment, while the player finds the net. */
export const OPENING_SCORPIONS = [
  { lane: 0, heading: 1, x: 122, restSteps: 40 },
  { lane: 1, heading: -1, x: 432, restSteps: 70 },
  { lane: 3, heading: 1, x: 46, restSteps: 100 },
] as const;
export const FIRST_ARRIVAL_STEPS = 150;

export const NET_START = { x: 186, y: 74 };
/** A steered net starts slowly, for fine aim, and can always outrun an ordinary scorpion. */
export const STEERING = { minSpeed: 330, lead: 1.4, startFraction: 0.4, rampSteps: 10 };
/** Each miss in a row holds the net for one recovery more, up to this many. */
export const MAX_RECOVERIES = 3;
/** A swing this close to the end of a recovery is kept, and made when the recovery ends. */
export const SWING_BUFFER_STEPS = 8;
/** In CSS px. */
export const TOUCH_SNAP = 22;
