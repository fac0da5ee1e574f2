/** One gamepad at one moment. */
export interface PadReading {
  /** Which are down. */
  buttons: boolean[];
  axes: readonly number[];
}

/** Wheels, pedals and throttles have no standard mapping, and rest with their axes off centre. */
export function connectedPads(): PadReading[] {
  try {
    return [...navigator.getGamepads()].flatMap((pad) =>
      pad?.connected && pad.mapping !== ''
        ? { buttons: pad.buttons.map(({ pressed }) => pressed), axes: pad.axes }
        : [],
    );
  } catch {
    // There is no Gamepad API, or a permissions policy forbids it.
    return [];
  }
}
