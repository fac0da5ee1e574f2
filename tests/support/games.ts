const ALL = [
  { id: '2048', name: 'Game2048', realTime: false, rule: { size: 5 } },
  { id: 'scorpion-roundup', name: 'ScorpionRoundup', realTime: true, rule: { startLevel: 3 } },
  { id: 'frogger', name: 'Frogger', realTime: true, rule: { lives: 5 } },
  { id: 'jogger', name: 'Jogger', realTime: true, rule: { startLevel: 3 } },
  { id: 'coding-wizard', name: 'CodingWizard', realTime: true, rule: { lives: 5 } },
];

/** A game joins every table-driven suite with one line above. `GAME=<id>` runs them on one alone. */
export const GAMES = ALL.filter(({ id }) => id === (process.env.GAME ?? id));
