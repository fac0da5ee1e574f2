import type { GameErrorEvent, GameEvent } from '../callbacks.js';
import { callHost, warnOnce, type ReportProblem } from '../problems.js';
import type { Callbacks } from '../props/config.js';

/**
 * Holds callbacks until the session is consistent, then calls them in order. A callback may
 * use the ref: whatever that causes joins the end of the queue.
 */
export interface Outbox {
  post(name: keyof Callbacks, payload: object): void;
  /** Each message is posted once in a game's life. */
  postProblem: ReportProblem;
  /** `about` goes to the payloads that were posted without it. Returns false from inside a callback. */
  flush(about: GameEvent): boolean;
}

/** `getCallbacks` is asked before each one, since any of them may unmount the game. */
export function createOutbox(getCallbacks: () => Callbacks | undefined): Outbox {
  const queue: [keyof Callbacks, object][] = [];
  const messages = new Set<string>();
  let isFlushing = false;
  return {
    post: (name, payload) => queue.push([name, payload]),
    postProblem(kind, message, cause) {
      if (!messages.has(message)) queue.push(['onError', { kind, message, cause }]);
      messages.add(message);
    },
    flush(about) {
      if (isFlushing) return false;
      isFlushing = true;
      // An array's iterator also reaches whatever is added along the way.
      for (const [name, payload] of queue) {
        const callback = getCallbacks()?.[name] as ((payload: object) => void) | undefined;
        if (name === 'onError' && !callback) {
          const { kind, message, cause } = payload as GameErrorEvent;
          warnOnce(kind, message, cause);
        }
        callHost(callback, { ...about, ...payload });
      }
      queue.length = 0;
      isFlushing = false;
      return true;
    },
  };
}
