import type { Difficulty } from '../../engine/rules.js';

interface Tuning {
  /** Scales the scorpions' speed. */
  pace: number;
  hoopRadius: number;
  /** Scorpions dart and stop. */
  darts: boolean;
  /** How long a miss keeps the net from swinging. */
  recoverySteps: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { pace: 0.7, hoopRadius: 28, darts: false, recoverySteps: 0 },
  normal: { pace: 1, hoopRadius: 21, darts: false, recoverySteps: 0 },
  hard: { pace: 1.5, hoopRadius: 21, darts: true, recoverySteps: 30 },
};

export const FIELD = { width: 480, height: 320 };
export const LANE_TOPS = [60, 104, 148, 192, 236];
export const LANE_HEIGHT = 44;

/** The outline that the hoop must touch: a box with fully rounded ends. */
export const BODY = { halfLength: 29, halfHeight: 19 };

/** (`base` + level) × `perLevel` px/s, up to `max`. */
export const SPEED = { base: 5, perLevel: 12, max: 360 };
/** `scale` / (`base` − ⌊level / 2⌋) a second, with the divisor kept from falling below `floor`. */
export const RATE = { scale: 12, base: 20, floor: 5 };
/** A gap between arrivals is within this fraction of the mean: no droughts, and no pile-ups. */
export const GAP_SPREAD = 0.7;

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
/** A swing this close to the end of a recovery is kept, and made when the recovery ends. */
export const SWING_BUFFER_STEPS = 8;
/** In CSS px. */
export const TOUCH_SNAP = 22;
