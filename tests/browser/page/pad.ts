/** A standard gamepad behind `navigator.getGamepads`, which no browser lets a test plug in. */
export const pad = {
  connected: false,
  mapping: 'standard',
  axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  reads: 0,

  plug(connected = true) {
    pad.connected = connected;
    navigator.getGamepads = () => {
      pad.reads++;
      return [pad.connected ? pad : null] as never;
    };
    dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
  },
};
