import type { Session } from '../session/session.js';

/** What the defaults and most hosts use. Any other name may be misspelt, or may be no key. */
const USUAL_KEY = /^(.|Key[A-Z]|Arrow(Up|Down|Left|Right)|Space|Escape|Enter|Backspace)$/;

/** Returns what keeps `keys` spelt as `event.code` is. The table of names loads only if it is needed. */
export function followKeyNames(session: Session): () => void {
  let respell: ((session: Session) => void) | undefined;
  return () => {
    if (respell) return respell(session);
    if (
      Object.values(session.config.keys)
        .flat()
        .every((key) => USUAL_KEY.test(key))
    )
      return;
    // Until it comes, the names are matched as they are.
    respell = () => {};
    import('./keySpelling.js').then(
      (loaded) => session.transact(() => (respell = loaded.respellKeys)),
      (cause: unknown) =>
        session.reportProblem('render', 'The key names could not be loaded.', cause),
    );
  };
}
