import type { Reason } from '../../../common/messages.js';
import type { Fate } from '../../../runtime/leaderboard/contract.js';
import { sharedLabels, type SharedLabel } from '../../../runtime/leaderboard/labels.js';
import { createText, type Text } from '../../../runtime/text.js';
import type { Shell } from '../shell.js';

/** The shell's text, with the leaderboard's labels too. A number in a label must be written first. */
export function sharedText({ config, text }: Shell): Text {
  return (label, values) => {
    if (typeof label === 'number' || config.labels[label] !== undefined) return text(label, values);
    return createText(sharedLabels, '')(label, values);
  };
}

const CAUSES: Partial<Record<Reason, SharedLabel>> = {
  'signed-out': 'sharedSignIn',
  'other-player': 'sharedSignIn',
  'not-open': 'sharedNotOpen',
  closed: 'sharedClosed',
  'no-attempts': 'sharedNoTries',
  assisted: 'sharedAssisted',
  expired: 'sharedLate',
};

/** Why there is no ticket, in a player's words. */
export const causeOf = (reason: Reason): SharedLabel => CAUSES[reason] ?? 'sharedOffline';

export function sentenceOn({ verification, reason, verified }: Fate, text: Text): string {
  if (verified) return text('sharedVerified', { rank: text(verified.rank) });
  if (verification === 'pending') return text(reason ? 'sharedUnsent' : 'sharedPending');
  const labels =
    verification === 'practice'
      ? ['sharedPractice', reason && causeOf(reason)]
      : ['sharedRefused', reason && (CAUSES[reason] ?? 'sharedUnproved')];
  return labels
    .map((label) => text(label ?? ''))
    .join(' ')
    .trim();
}
