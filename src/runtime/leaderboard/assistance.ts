// On a board with no `allowAssisted`, a player must not lose their rank unawares.
import type { Session } from '../session/session.js';

export const isAssisted = ({ attempt, speed }: Session): boolean =>
  Boolean(attempt.status.assisted || attempt.wasSlowed || (attempt.run.hasClock && speed < 1));

/** Takes away the Hint button and its key, unless the host has asked for them in so many words. */
export function withholdHint({ game, config }: Session): void {
  const { features } = config.props as { features?: { hint?: unknown } | null };
  // A site's own game, whose events we complete, may have a control of that name that assists nobody.
  const isOurs = game.controls?.hint && !game.rules.completeEvents;
  if (!isOurs || features?.hint || config.removedControls.includes('hint')) return;
  config.removedControls = [...config.removedControls, 'hint'];
  config.keys = { ...config.keys, hint: [] };
}
