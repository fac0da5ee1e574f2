import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/engine/rules.js';
import { botScores } from './scores.js';

/** Declares the test of a game's medals. bench/medals.ts plays more seeds. */
export function testMedals(id: string, seeds: number, difficulties = [...DIFFICULTIES]) {
  test.each(difficulties)(
    'a newcomer mostly gets bronze, and rarely gold, at %s',
    async (level) => {
      const { medals } = await import(`../../src/games/${id}/medals.ts`);
      const [bronze, silver, gold] = medals[level];
      const scores = await botScores(id, 'newcomer', level, seeds);
      const shareWith = (medal) => scores.filter((score) => score >= medal).length / seeds;
      expect(silver).toBeGreaterThan(bronze);
      expect(gold).toBeGreaterThan(silver);
      expect(shareWith(bronze)).toBeGreaterThan(0.5);
      expect(shareWith(gold)).toBeLessThanOrEqual(0.2);
    },
  );
}
