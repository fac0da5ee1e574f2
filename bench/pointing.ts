import { defineRules, integer } from '../src/rules.js';

/** A site's own game that does next to nothing, so that what is measured is ours. */
export const POINTING = defineRules({
  id: 'endless',
  version: 1,
  actions: { point: { x: integer(0, 999), y: integer(0, 999) } },
  create: () => ({ score: 0 }),
  act: (state, { x }) => void (state.score += x),
  tick() {},
  status: ({ score }) => ({ score, over: false }),
});
