import type { Reason } from '../../common/messages.js';

/** The only kind of error whose words may be sent to a page. */
export class Denial extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function deny(reason: Reason, message: string): never {
  throw new Denial(reason, message);
}

/** Any other error is for the site's own log. */
export function logFailure(what: string, cause: unknown): void {
  console.error(`react-coinop: ${what}`, cause);
}
