/** What went wrong: a bad prop, storage, sound, or the game's own code. */
export type ErrorKind = 'props' | 'storage' | 'audio' | 'render';

export type ReportProblem = (kind: ErrorKind, message: string, cause?: unknown) => void;

/** For a read during a render, which may report nothing. */
export const ignoreProblem: ReportProblem = () => {};

const warned = new Set<string>();

/** Where problems go when the host has no `onError`. */
export const warnOnce: ReportProblem = (_kind, message, cause) => {
  if (warned.has(message)) return;
  warned.add(message);
  console.warn(`react-coinop: ${message}`, ...(cause ? [cause] : []));
};

/** Calls the host's code. What it throws is reported as the host's own uncaught error. */
export function callHost<Payload>(
  callback: ((payload: Payload) => void) | undefined,
  payload: Payload,
): void {
  try {
    callback?.(payload);
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}

/** For a component or a hook whose bad props have no `onError` to go to. */
export function warnOfProps(complaints: string[]): void {
  for (const complaint of complaints) warnOnce('props', complaint);
}
