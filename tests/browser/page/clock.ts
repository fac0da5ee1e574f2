const real = {
  request: requestAnimationFrame.bind(window),
  cancel: cancelAnimationFrame.bind(window),
};
const waiting = new Map<number, FrameRequestCallback>();
let isHeld = false;
let now = 0;

window.requestAnimationFrame = (callback) => {
  const id = real.request((time) => {
    if (isHeld || !waiting.delete(id)) return;
    callback((now = Math.max(now, time)));
  });
  waiting.set(id, callback);
  return id;
};
window.cancelAnimationFrame = (id) => {
  waiting.delete(id);
  real.cancel(id);
};

function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** The page's animation frames, which a test can take over. */
export const clock = {
  /** From now on, frames happen only in `frames`. */
  hold() {
    isHeld = true;
  },

  /** Runs frames `ms` apart, as fast as it can, and lets React render between them. */
  async frames(count: number, ms = 1000 / 60, until = () => false) {
    isHeld = true;
    for (let frame = 0; frame < count && !until(); frame++) {
      await nextTask();
      now += ms;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    }
    await nextTask();
  },

  /** Lets frames pass, whether the clock is held or not. */
  async wait(count: number) {
    if (isHeld) return clock.frames(count);
    for (let frame = 0; frame < count; frame++) await new Promise(real.request);
  },

  /** Lets the browser lay out and paint, even while the clock is held. */
  async paint() {
    for (let frame = 0; frame < 3; frame++) await new Promise(real.request);
  },

  get pending() {
    return waiting.size;
  },
};
