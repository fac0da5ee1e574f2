import { DIFFICULTIES, type Difficulty } from '../../src/engine/rules.js';
import { median } from '../support/statistics.js';
import { OPENING_SECONDS, type Trial } from './trials.js';

/** The most that a mindless strategy may score, against the newcomer. */
export const MINDLESS_PERCENT = 40;

/** One game's trials. */
export interface Results {
  of(player: string, difficulty: Difficulty): Trial[];
  mindless: string[];
}

export interface Target {
  name: string;
  measure(results: Results): number;
  least?: number;
  most?: number;
}

export const medianOf = (trials: Trial[], field: Exclude<keyof Trial, 'isOver'>) =>
  median(trials.map((trial) => trial[field]));

/** One player's median score over another's. */
export function scoreRatio({ of }: Results, player: string, other: string, level: Difficulty) {
  return medianOf(of(player, level), 'score') / medianOf(of(other, level), 'score');
}

const reachesLevelTwo = (trials: Trial[]) =>
  (100 * trials.filter(({ level }) => level > 1).length) / trials.length;

export const isMet = ({ least = -Infinity, most = Infinity }: Target, measured: number) =>
  measured >= least && measured <= most;

/** What every real-time game must do. */
export const TARGETS: Target[] = [
  ...DIFFICULTIES.map((difficulty): Target => ({
    name: `Best mindless score at ${difficulty}, % of the newcomer's`,
    measure: (results) =>
      100 *
      Math.max(
        ...results.mindless.map((name) => scoreRatio(results, name, 'newcomer', difficulty)),
      ),
    most: MINDLESS_PERCENT,
  })),
  {
    name: 'Mindless runs that do not end',
    measure: ({ of, mindless }) =>
      mindless
        .flatMap((name) => DIFFICULTIES.flatMap((difficulty) => of(name, difficulty)))
        .filter(({ isOver }) => !isOver).length,
    most: 0,
  },
  {
    name: "The newcomer's run, s",
    measure: ({ of }) => medianOf(of('newcomer', 'normal'), 'seconds'),
    least: 60,
    most: 180,
  },
  {
    name: "The expert's score ÷ the newcomer's",
    measure: (results) => scoreRatio(results, 'expert', 'newcomer', 'normal'),
    least: 2,
  },
  {
    name: `The newcomer's longest wait for something new in the first ${OPENING_SECONDS} s`,
    measure: ({ of }) => medianOf(of('newcomer', 'normal'), 'lull'),
    most: 30,
  },
  {
    name: 'Slow runs that reach level 2, %',
    measure: ({ of }) => reachesLevelTwo(of('slow', 'normal')),
    least: 51,
  },
  {
    name: 'The same at easy, %',
    measure: ({ of }) => reachesLevelTwo(of('slow', 'easy')),
    least: 90,
  },
];
