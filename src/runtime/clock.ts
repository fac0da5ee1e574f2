import { clamp } from '../engine/math.js';
import { STEPS_PER_SECOND } from '../engine/rules.js';

/** After a longer stall the game slows down rather than jumping ahead of the player. */
const MAX_CATCH_UP_MS = 100;
/** Absorbs rounding, so that sixty frames of 1000/60 ms are exactly sixty steps. */
const EPSILON_STEPS = 1e-6;

/** Turns each frame's time into the whole steps that are now due, and the fraction left over. */
export type StepClock = (elapsedMs: number, speed: number) => [steps: number, alpha: number];

export function createStepClock(): StepClock {
  let owed = 0;
  return (elapsedMs, speed) => {
    owed += (clamp(elapsedMs, 0, MAX_CATCH_UP_MS) * speed * STEPS_PER_SECOND) / 1000;
    const steps = Math.floor(owed + EPSILON_STEPS);
    owed -= steps;
    return [steps, Math.max(owed, 0)];
  };
}
