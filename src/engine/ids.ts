/** The built-in games. The catalogue, the tests, the benchmark and the stories all follow this list. */
export const GAME_IDS = ['2048', 'scorpion-roundup', 'frogger', 'jogger', 'coding-wizard'] as const;

/** The id of one of our games. */
export type GameId = (typeof GAME_IDS)[number];
