import { defineRules, integer } from '../../src/rules.js';

/** The smallest game there could be, for tests to change: add to a total, and stop at `limit`. */
export const tallyRules = {
  id: 'tally',
  version: 1,
  options: { limit: integer(1, 99).default(10) },
  actions: { add: { amount: integer(1, 3) } },
  create: ({ limit }) => ({ total: 0, limit }),
  act: (state, { amount }) => void (state.total += amount),
  status: ({ total, limit }) => ({ score: total, over: total >= limit }),
};

export function tally({ rules = {}, ...definition } = {}) {
  return {
    rules: defineRules({ ...tallyRules, ...rules }),
    size: { width: 200, height: 100 },
    labels: { title: 'Tally', goal: 'Count to {limit}.' },
    input: (send) => ({ direction: () => send({ type: 'add', amount: 1 }) }),
    view: () => ({ draw() {} }),
    ...definition,
  };
}
