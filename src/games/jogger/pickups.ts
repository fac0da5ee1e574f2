import { distanceBetween } from '../../engine/math.js';
import type { Random } from '../../engine/random.js';
import { award } from '../../engine/events.js';
import type { Context } from '../../engine/rules.js';
import { openJunctions, pointOf } from './streets.js';
import { JOGGER, PICKUPS, POINTS, POWER_STEPS } from './tuning.js';
import type { Jog, JogEvent, Pickup, PowerUp } from './types.js';

export const POWER_UPS: PowerUp[] = ['shoes', 'shield'];

export function dropPickup(
  { city, jogger, pickups }: Pick<Jog, 'city' | 'jogger' | 'pickups'>,
  random: Random,
): Pickup {
  const free = openJunctions(city).filter(
    (spot) =>
      distanceBetween(spot, jogger) > PICKUPS.berth &&
      pickups.every((other) => distanceBetween(spot, other)),
  );
  const kind = random.pick(PICKUPS.kinds);
  return { ...pointOf(random.pick(free)), kind, stepsLeft: PICKUPS.life };
}

function collect(state: Jog, pickup: Pickup, context: Context<JogEvent>): void {
  const { kind } = pickup;
  const at = pointOf(pickup);
  pickup.stepsLeft = 0;
  context.emit({ type: 'collected', kind, at });
  if (kind === 'shoes' || kind === 'shield') {
    state.powers[kind] = POWER_STEPS[kind];
    state.tally.powerUps++;
  } else {
    state.tally.goodies++;
    award(state, POINTS[kind], 'goodie', context, at);
  }
}

export function tendPickups(state: Jog, context: Context<JogEvent>): void {
  for (const power of POWER_UPS) {
    if (state.powers[power] && --state.powers[power] === 0) context.emit({ type: 'powerEnded' });
  }
  for (const pickup of state.pickups) {
    pickup.stepsLeft--;
    if (distanceBetween(pickup, state.jogger) < JOGGER.reach) collect(state, pickup, context);
  }
  state.pickups = state.pickups.filter(({ stepsLeft }) => stepsLeft > 0);
  if (state.clock % PICKUPS.interval === 0) {
    const pickup = dropPickup(state, context.random);
    state.pickups.push(pickup);
    context.emit({ type: 'appeared', at: pointOf(pickup) });
  }
}
