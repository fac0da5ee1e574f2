import { award } from '../../engine/events.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { FIRST_LEVEL, HOMES, INTERLUDES, POINTS, ROWS, TUNING, VISIT } from './tuning.js';
import type { Cause, Crossing, CrossingContext } from './types.js';

/** The index of the home that a hop at `x` enters, or -1. */
function homeAt(state: Crossing, x: number): number {
  return HOMES.findIndex((middle) => Math.abs(x - middle) <= TUNING[state.difficulty].homeReach);
}

/** What would kill a frog that lands at `x` in the top row. */
export function homePeril(state: Crossing, x: number, ahead = 0): Cause | null {
  const { visitor } = state;
  const home = homeAt(state, x);
  if (home < 0) return 'missed-home';
  if (state.homes[home]) return 'filled-home';
  const isLurking = visitor?.kind === 'crocodile' && visitor.home === home;
  return isLurking && visitor.age + ahead >= VISIT.warning ? 'crocodile' : null;
}

export function enterHome(state: Crossing, context: CrossingContext): void {
  const { frog, visitor, stats } = state;
  const home = homeAt(state, frog.x);
  const at = { x: HOMES[home] as number, y: ROWS.homes };
  const halfSeconds = Math.floor((frog.clock * 2) / STEPS_PER_SECOND);
  state.homes[home] = true;
  stats.homes++;
  context.emit({ type: 'homed', home });
  award(state, POINTS.home, 'home', context, at);
  award(state, POINTS.halfSecond * halfSeconds, 'time-bonus', context, at);

  if (visitor?.home === home) {
    state.visitor = null;
    if (visitor.kind === 'fly' && visitor.age >= 0) {
      stats.flies++;
      award(state, POINTS.fly, 'fly', context, at);
    }
  }
  if (frog.hasCompanion) {
    stats.companions++;
    award(state, POINTS.companion, 'companion', context, at);
  }

  const isCleared = state.homes.every(Boolean);
  if (isCleared) award(state, POINTS.level, 'level', context);
  state.interlude = isCleared ? INTERLUDES.level : INTERLUDES.home;
}

/** Flies and crocodiles call at the empty homes, one at a time. */
export function moveVisitor(state: Crossing, { random, emit }: CrossingContext): void {
  const { visitor } = state;
  if (visitor) {
    if (++visitor.age === 0) emit({ type: `${visitor.kind}Came` });
    if (visitor.age >= VISIT.steps) state.visitor = null;
    return;
  }
  const empty = state.homes.flatMap((isFilled, home) => (isFilled ? [] : [home]));
  if (empty.length === 0) return;
  // None is sent to the last empty home, where it would leave the frog nowhere to go.
  const mayLurk = state.level >= FIRST_LEVEL.crocodiles && empty.length > 1;
  state.visitor = {
    kind: mayLurk && random.chance(0.5) ? 'crocodile' : 'fly',
    home: random.pick(empty),
    age: -random.integer(VISIT.leastWait, VISIT.mostWait),
  };
}
