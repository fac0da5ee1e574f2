import type { GameErrorEvent, GameEvent } from '../callbacks.js';
import { callHost, warnOnce, type ErrorKind } from '../problems.js';
import type { Callbacks } from '../props/config.js';

type Name = keyof Callbacks;

/**
 * Holds callbacks until the session is consistent, then calls them in order. A callback may
 * use the ref: whatever that causes joins the end of the queue.
 */
export class Outbox {
  /** There are none while the game is unmounted, when nothing fires. */
  callbacks: Callbacks | undefined;
  readonly #queue: [Name, object][] = [];
  readonly #reported = new Set<string>();
  #isFlushing = false;

  post(name: Name, payload: object): void {
    this.#queue.push([name, payload]);
  }

  /** Each message is reported once in a game's life. */
  postProblem(kind: ErrorKind, message: string, cause: unknown): void {
    if (this.#reported.has(message)) return;
    this.#reported.add(message);
    this.post('onError', { kind, message, cause });
  }

  /** `about` goes to the payloads that were posted without it. Returns false from inside a callback. */
  flush(about: GameEvent): boolean {
    if (this.#isFlushing) return false;
    this.#isFlushing = true;
    // An array's iterator also reaches whatever is added along the way.
    for (const [name, payload] of this.#queue) {
      const callback = this.callbacks?.[name] as ((payload: object) => void) | undefined;
      if (name === 'onError' && !callback) {
        const { kind, message, cause } = payload as GameErrorEvent;
        warnOnce(kind, message, cause);
      }
      callHost(callback, { ...about, ...payload });
    }
    this.#queue.length = 0;
    this.#isFlushing = false;
    return true;
  }
}
