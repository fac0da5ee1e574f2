/** Wheels, pedals and throttles have no standard mapping, and rest with their axes off centre. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad =>
      Boolean(pad?.connected && pad.mapping !== ''),
    );
  } catch {
    // There is no Gamepad API, or a permissions policy forbids it.
    return [];
  }
}
