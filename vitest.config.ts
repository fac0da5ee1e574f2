import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tests/support/aliases.js';

/** In these whole runs are played or replayed, which takes as long as all the other tests do. */
const BOT_TESTS = [
  'tests/games/*/bot.test.ts',
  'tests/games/contract.test.ts',
  'tests/server/golden.test.ts',
];
const MOUNTED_BOT_TESTS = [
  'tests/components/{recording,viewer}.test.tsx',
  'tests/components/leaderboard/*.test.tsx',
];

const SEEDING = ['tests/support/seedProperties.ts', 'tests/support/seedRandom.ts'];

const IN_NODE = {
  // These share no state, and loading the games once for each file would take longer than they do.
  isolate: false,
  setupFiles: SEEDING,
};

const IN_JSDOM = {
  environment: 'jsdom',
  // jsdom and React load once. Our own modules are still fresh for each file: see dom.ts.
  isolate: false,
  setupFiles: [...SEEDING, 'tests/support/dom.ts'],
};

export default defineConfig({
  resolve: { alias: sourceAliases },
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    testTimeout: 60_000,
    // By default one core is left idle, which on a machine with two doubles the wait.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['tests/{engine,runtime,games,server}/**/*.test.ts'],
          exclude: BOT_TESTS,
          ...IN_NODE,
        },
      },
      { extends: true, test: { name: 'bots', include: BOT_TESTS, ...IN_NODE } },
      {
        extends: true,
        test: {
          name: 'react',
          include: ['tests/{components,hooks}/**/*.test.{ts,tsx}'],
          exclude: MOUNTED_BOT_TESTS,
          ...IN_JSDOM,
        },
      },
      { extends: true, test: { name: 'bots-react', include: MOUNTED_BOT_TESTS, ...IN_JSDOM } },
      {
        extends: true,
        test: {
          name: 'released',
          environment: 'jsdom',
          include: ['tests/released/**/*.test.jsx'],
          setupFiles: SEEDING,
        },
      },
      { extends: true, test: { name: 'global-jsdom', include: ['tests/globalJsdom.test.tsx'] } },
    ],
  },
});
