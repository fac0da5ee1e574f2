import type { Session } from './session/session.js';

/**
 * For a part that few pages use. The function that it returns gives the part once that has come.
 * Until then it fetches it for each new `need` that is truthy, which is how a failure is tried again.
 */
export function whenWanted<Part>(
  session: Session,
  name: string,
  load: () => Promise<Part>,
): (need: unknown) => Part | undefined {
  let part: Part | undefined;
  let lastNeed: unknown;
  return (need) => {
    if (need && need !== lastNeed && !part) {
      load().then(
        (loaded) => session.transact(() => (part ??= loaded)),
        (cause: unknown) => session.reportProblem('render', `${name} could not be loaded.`, cause),
      );
    }
    lastNeed = need;
    return part;
  };
}
