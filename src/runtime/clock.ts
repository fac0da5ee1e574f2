import { clamp } from '../engine/math.js';
import { STEPS_PER_SECOND } from '../engine/rules.js';

/** After a longer stall the game slows down rather than jumping ahead of the player. */
const MAX_CATCH_UP_MS = 100;
/** Absorbs rounding, so that sixty frames of 1000/60 ms are exactly sixty steps. */
const EPSILON_STEPS = 1e-6;

/** Turns uneven frame times into whole steps and a fraction left over. */
export class StepClock {
  #owed = 0;

  get alpha(): number {
    return Math.max(this.#owed, 0);
  }

  /** Returns the number of steps now due. */
  advance(elapsedMs: number, speed: number): number {
    this.#owed += (clamp(elapsedMs, 0, MAX_CATCH_UP_MS) * speed * STEPS_PER_SECOND) / 1000;
    const steps = Math.floor(this.#owed + EPSILON_STEPS);
    this.#owed -= steps;
    return steps;
  }
}
