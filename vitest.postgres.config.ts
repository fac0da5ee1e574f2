import { defineConfig } from 'vitest/config';

// The leaderboard's suite, which `npm test` runs on PGlite, and what only a real server can show.
export default defineConfig({
  test: {
    include: ['tests/{server/leaderboard,postgres}/*.test.ts'],
    globalSetup: 'tests/postgres/globalSetup.ts',
    setupFiles: ['tests/support/seedProperties.ts', 'tests/support/seedRandom.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
