/** Why a text is not taken as a run. */
export type RefusalReason =
  'malformed' | 'unknown-game' | 'unknown-version' | 'illegal' | 'too-long';

export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function refuse(reason: RefusalReason, message: string): never {
  throw new Refusal(reason, message);
}

/** Whatever else is thrown comes from a game's own rules, and no run can have got past that. */
export function refusalFor(cause: unknown): Refusal {
  if (cause instanceof Refusal) return cause;
  const detail = cause instanceof Error ? ` ${cause.message}` : '';
  return new Refusal('illegal', `The game’s rules threw an error on this replay.${detail}`);
}

const MAX_QUOTED_LENGTH = 40;

/** A message may be logged or shown, so it repeats little of what a stranger wrote. */
export const quote = (text: string): string => JSON.stringify(text.slice(0, MAX_QUOTED_LENGTH));
