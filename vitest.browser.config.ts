import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tests/support/aliases.js';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['tests/browser/**/*.test.ts'],
    globalSetup: 'tests/browser/support/globalSetup.ts',
    // Games run in real time, so one browser at a time keeps them from starving each other.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 30 } },
  },
});
