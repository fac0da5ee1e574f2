import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tests/support/aliases.js';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['tests/browser/**/*.test.ts'],
    globalSetup: 'tests/browser/support/globalSetup.ts',
    // Some games run in real time, and more browsers than this would starve each other.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 30 } },
  },
});
