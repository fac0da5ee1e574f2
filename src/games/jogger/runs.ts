import { RUN, STAGES, TRAFFIC, TUNING } from './tuning.js';
import type { Jog } from './types.js';

export const KM_PER_MILE = 1.609344;

export const NAMED_RUNS = [
  ['run1Mile', 1],
  ['run2Miles', 2],
  ['run5K', 5 / KM_PER_MILE],
  ['run5Miles', 5],
  ['run10K', 10 / KM_PER_MILE],
  ['run10Miles', 10],
  ['runHalfMarathon', 13.11],
  ['runMarathon', 26.22],
  ['run50K', 50 / KM_PER_MILE],
] as const;

export type Standing = Pick<Jog, 'level' | 'difficulty'>;

export function milesOf(level: number): number {
  return NAMED_RUNS[level - 1]?.[1] ?? (level - NAMED_RUNS.length + 1) * RUN.ultraMiles;
}

/** In px. Miles shrink as runs grow, so that a marathon takes about a minute. */
export function lengthOf(level: number): number {
  return Math.min(RUN.firstMile * Math.sqrt(milesOf(level)), RUN.longest);
}

/** How many of a thing the city has gained by this run. */
export function gained(thing: keyof typeof STAGES, { level, difficulty }: Standing): number {
  const { firstStage, stagesPerRun } = TUNING[difficulty];
  return STAGES[thing].filter((stage) => stage <= firstStage + (level - 1) * stagesPerRun).length;
}

/** It rises with every run, by less each time. */
export function speedCap({ level, difficulty }: Standing): number {
  const { firstCap, lastCap, capHalfway } = TRAFFIC;
  const rise = ((lastCap - firstCap) * (level - 1)) / (level - 1 + capHalfway);
  return (firstCap + rise) * TUNING[difficulty].pace;
}
