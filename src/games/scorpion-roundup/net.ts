import { clamp, lerp, magnitude, type Point } from '../../engine/math.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { FIELD, NET_START, STEERING } from './tuning.js';
import type { HuntAction, Net } from './types.js';

export function createNet(): Net {
  return {
    ...NET_START,
    previous: { ...NET_START },
    isShown: true,
    steering: { x: 0, y: 0 },
    steeredSteps: 0,
    recoverySteps: 0,
    misses: 0,
    isSwingBuffered: false,
  };
}

/** The action that takes the net as near to a point as it can go. */
export function pointAt({ x, y }: Point): HuntAction {
  return {
    type: 'point',
    x: clamp(Math.round(x), 0, FIELD.width),
    y: clamp(Math.round(y), 0, FIELD.height),
  };
}

export function moveNet(net: Net, x: number, y: number): void {
  net.x = clamp(x, 0, FIELD.width);
  net.y = clamp(y, 0, FIELD.height);
  net.isShown = true;
}

export function steerNet(net: Net, { x, y }: Point): void {
  const length = Math.max(magnitude(x, y), 1);
  net.steering = { x: x / length, y: y / length };
}

/** Lets one step of steering pass. `quarrySpeed` is in px/s. */
export function glideNet(net: Net, quarrySpeed: number): void {
  const { x, y, steering } = net;
  net.previous = { x, y };
  net.steeredSteps = steering.x || steering.y ? net.steeredSteps + 1 : 0;
  if (net.steeredSteps === 0) return;

  const topSpeed = Math.max(STEERING.minSpeed, quarrySpeed * STEERING.lead);
  const ramp = lerp(STEERING.startFraction, 1, Math.min(net.steeredSteps / STEERING.rampSteps, 1));
  const stride = (topSpeed * ramp) / STEPS_PER_SECOND;
  moveNet(net, x + steering.x * stride, y + steering.y * stride);
}
