import { expect } from 'vitest';
import { rules as snake } from '../../examples/snake/src/rules.js';
import { verifyReplay } from '../../src/server.js';

/** All that a server learns from a result's replay is what the page was told. */
export async function expectToVerify(result, rules = [snake]) {
  const { game, difficulty, seed, variant, score, level, stats } = result;
  const { outcome, endedBy, durationMs, assisted } = result;
  expect(await verifyReplay(result.replay, { rules })).toEqual({
    ...{ ok: true, rulesVersion: expect.any(Number) },
    ...{ game, difficulty, seed, variant, score, level, stats },
    ...{ outcome, endedBy, durationMs, assisted },
  });
}
