/** The built-in games. The catalogue, the tests, the benchmark and the stories all follow this list. */
export const GAME_IDS = ['2048', 'scorpion-roundup', 'frogger', 'jogger', 'coding-wizard'] as const;

/** The id of one of our games. */
export type GameId = (typeof GAME_IDS)[number];

const plainly = (name: string): string => name.toLowerCase().replace(/^game|[\s_-]/g, '');

/** The id that a name stands for, as `ScorpionRoundup` and `Game2048` each do. */
export function idMeantBy<Id extends string>(name: string, ids: readonly Id[]): Id | undefined {
  return ids.find((id) => id === name) ?? ids.find((id) => plainly(id) === plainly(name));
}
