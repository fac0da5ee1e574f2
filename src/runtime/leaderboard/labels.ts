/** Those that a `HighScores` has too. */
export const sharedTableLabels = {
  sharedLoading: 'Loading…',
  sharedOffline: 'The leaderboard can’t be reached.',
  sharedRetry: 'Retry',
  sharedYou: 'You',
};

/** Every key starts with `shared`, so that a page with no leaderboard need not download the list. */
export const sharedLabels = {
  ...sharedTableLabels,
  sharedTable: 'Leaderboard',
  sharedOwnTable: 'Yours',
  sharedLeader: 'Leader',
  sharedRank: 'Your rank',
  sharedEmpty: 'Be the first!',
  sharedWatch: 'Watch run: {name}',
  sharedStarting: 'Starting…',
  sharedPending: 'Checking your run…',
  sharedUnsent: 'Not sent yet. Still trying…',
  sharedVerified: 'Number {rank} on the leaderboard',
  sharedPractice: 'Practice run.',
  sharedRefused: 'Not ranked.',
  sharedSignIn: 'Sign in to enter.',
  sharedNotOpen: 'The leaderboard isn’t open yet.',
  sharedClosed: 'The leaderboard has closed.',
  sharedNoTries: 'No tries left today.',
  sharedAssisted: 'Slow speed and hints aren’t ranked.',
  sharedLate: 'Its time ran out.',
  sharedUnproved: 'The run could not be checked.',
};

export type SharedTableLabel = keyof typeof sharedTableLabels;
export type SharedLabel = keyof typeof sharedLabels;
