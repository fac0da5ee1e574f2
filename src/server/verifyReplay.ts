import { quote, refusalFor, refuse } from '../engine/replay/refusal.js';
import { breathe } from '../engine/replay/slices.js';
import { checkTerms } from '../engine/replay/terms.js';
import { unseal, type Claim } from '../engine/replay/unseal.js';
import type { Rules } from '../engine/rules.js';
import { BUILT_IN_RULES } from './builtInRules.js';
import { prove } from './prove.js';
import type { Verdict } from './verdict.js';

/** The second argument of `verifyReplay`. */
export interface VerifyOptions<Own extends Rules = Rules> {
  /** Your own games' rules, from `defineRules`: one for each version that should still verify. */
  rules?: readonly Own[];
}

/** Merely opening a text of this many characters is a slice's work. */
const LONG_TEXT = 100_000;

function rulesFor({ game, rulesVersion }: Claim, options: VerifyOptions | undefined): Rules {
  const given = [options?.rules ?? []].flat();
  const versions = [...BUILT_IN_RULES, ...given].filter((rules) => rules?.id === game);
  if (versions.length === 0) {
    const advice = 'For a game of your own, give what defineRules returned: { rules: [rules] }.';
    refuse('unknown-game', `There is no game ${quote(game)}. ${advice}`);
  }
  const known = versions.map(({ version }) => version).join(', ');
  return (
    versions.find(({ version }) => version === rulesVersion) ??
    refuse('unknown-version', `This is version ${rulesVersion} of ${game}. Known here: ${known}.`)
  );
}

/**
 * Replays a run from `onGameOver`'s `replay`, and gives the score that it really comes to. It
 * never throws or rejects, and lets other work run as it goes.
 */
export function verifyReplay<Own extends Rules = never>(
  text: unknown,
  options?: VerifyOptions<Own>,
): Promise<Verdict<Own>>;
export async function verifyReplay(
  text: unknown,
  options?: VerifyOptions,
): Promise<Verdict<Rules>> {
  try {
    const claim = unseal(text);
    if ((text as string).length > LONG_TEXT) await breathe();
    return await prove(checkTerms(claim, rulesFor(claim, options)));
  } catch (cause) {
    const { reason, message } = refusalFor(cause);
    return { ok: false, reason, message };
  }
}
