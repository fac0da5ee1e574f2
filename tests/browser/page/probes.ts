/** Counts what a page has outstanding, and what has called back. It must load before the library. */
const listeners = new Map<EventTarget, Map<string, Set<unknown>>>();
const timers = new Map<number, string>();
const observers = new Set<object>();
let callbacks = 0;

const isShared = (target) =>
  target === window || target === document || target instanceof MediaQueryList;

function listenersOf(target, type, options) {
  const key = `${type} ${Boolean(options?.capture ?? options === true)}`;
  const byType = listeners.get(target) ?? listeners.set(target, new Map()).get(target);
  return byType.get(key) ?? byType.set(key, new Set()).get(key);
}

for (const [method, change] of [
  ['addEventListener', 'add'],
  ['removeEventListener', 'delete'],
]) {
  const original = EventTarget.prototype[method];
  EventTarget.prototype[method] = function (type, listener, options) {
    const target = this ?? window;
    if (isShared(target)) listenersOf(target, type, options)[change](listener);
    if ([...(listeners.get(target)?.values() ?? [])].every(({ size }) => size === 0))
      listeners.delete(target);
    return original.call(target, type, listener, options);
  };
}

for (const kind of ['Timeout', 'Interval']) {
  const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
  window[`set${kind}`] = (callback, ms) => {
    const id = set(() => {
      if (kind === 'Timeout') timers.delete(id);
      callbacks++;
      callback();
    }, ms);
    timers.set(id, `${kind} ${ms}`);
    return id;
  };
  window[`clear${kind}`] = (id) => {
    timers.delete(id);
    clear(id);
  };
}

const { requestAnimationFrame } = window;
window.requestAnimationFrame = (callback) =>
  requestAnimationFrame((time) => {
    callbacks++;
    callback(time);
  });

for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
  const { observe, disconnect } = prototype;
  prototype.observe = function (...given) {
    observers.add(this);
    observe.apply(this, given);
  };
  prototype.disconnect = function () {
    observers.delete(this);
    disconnect.call(this);
  };
}

export const probes = {
  /** Frame and timer callbacks so far. */
  get callbacks() {
    return callbacks;
  },

  outstanding() {
    const named = [...listeners.values()].flatMap((byType) =>
      [...byType].flatMap(([type, set]) => Array(set.size).fill(type)),
    );
    // howler keeps one timer for the whole page, to suspend its context after 30 s of silence.
    const ours = [...timers.values()].filter((timer) => timer !== 'Timeout 30000');
    return { listeners: named.sort(), timers: ours, observers: observers.size };
  },
};
