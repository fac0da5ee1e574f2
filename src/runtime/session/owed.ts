import type { Session } from './session.js';

/** Tries again to begin the run that was put off, if one was. It may be put off once more. */
export function startIfOwed(session: Session): void {
  const { owedStart } = session;
  if (!owedStart) return;
  const [command, reason] = owedStart;
  session.owedStart = undefined;
  session[command](reason);
}
