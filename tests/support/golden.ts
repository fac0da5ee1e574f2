// It runs in Node and in the browsers' test page alike.
import { hashOf } from '../../src/engine/random.js';
import { Playback } from '../../src/engine/replay/playback.js';
import { checkTerms } from '../../src/engine/replay/terms.js';
import { unseal } from '../../src/engine/replay/unseal.js';
import { verifyReplay } from '../../src/server.js';
import { BUILT_IN_RULES } from '../../src/server/builtInRules.js';

/**
 * What a golden replay must come to. Its `trail` sums up the random stream, the status and the
 * kinds of event at every step, so that it also catches a change that leaves the score alone.
 */
export async function outcomeOf(text: string, known = BUILT_IN_RULES) {
  const claim = unseal(text);
  const rules = known.find(
    ({ id, version }) => id === claim.game && version === claim.rulesVersion,
  );
  const playback = new Playback(checkTerms(claim, rules));
  let trail = 0;
  while (!playback.isFinished) {
    const events = playback.advance().map(({ type }) => type);
    const { score, level, lives, stats } = playback.run.status;
    const figures = [trail, playback.run.random.state, score, level, lives, Object.values(stats)];
    trail = hashOf(`${figures} ${events}`);
  }
  return { verdict: await verifyReplay(text), trail };
}
