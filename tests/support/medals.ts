import { expect } from 'vitest';

/** A newcomer mostly gets bronze, and rarely gold. */
export function expectMedalsToSuit([bronze, silver, gold]: number[], newcomerScores: number[]) {
  const shareWith = (medal) =>
    newcomerScores.filter((score) => score >= medal).length / newcomerScores.length;
  expect(silver).toBeGreaterThan(bronze);
  expect(gold).toBeGreaterThan(silver);
  expect(shareWith(bronze)).toBeGreaterThan(0.5);
  expect(shareWith(gold)).toBeLessThanOrEqual(0.2);
}
