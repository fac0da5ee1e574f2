import { award } from '../../engine/events.js';
import type { Context } from '../../engine/rules.js';
import { pointOf } from './streets.js';
import { PASS, POINTS } from './tuning.js';
import type { Jog, JogEvent, Vehicle } from './types.js';
import { clearance } from './vehicles.js';

function scorePass(state: Jog, bus: Vehicle, context: Context<JogEvent>): void {
  const at = pointOf(state.jogger);
  bus.spent = PASS.spent;
  state.chain = state.chainSteps ? Math.min(state.chain + 1, PASS.longestChain) : 1;
  state.chainSteps = PASS.chainSteps;
  state.tally.closeCalls++;
  context.emit({ type: 'passed', at });
  award(state, POINTS.pass * state.chain, 'close-call', context, at);
}

/** A pass scores once the jogger is clear again, and only if it could have gone wrong. */
export function watchPasses(state: Jog, context: Context<JogEvent>): void {
  const { jogger, vehicles, grace } = state;
  if (state.chainSteps) state.chainSteps--;
  for (const bus of vehicles) {
    const wasClose = bus.isClose;
    const counts = bus.kind === 'bus' && !bus.spent && !bus.waiting && !grace;
    if (bus.spent) bus.spent--;
    bus.isClose =
      counts &&
      clearance(bus, jogger) < PASS.gap &&
      (wasClose || (jogger.isMoving && !bus.braking));
    if (counts && wasClose && !bus.isClose) scorePass(state, bus, context);
  }
}
