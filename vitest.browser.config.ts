import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { sourceAliases } from './tests/support/aliases.js';

const isMonkey = ({ moduleId }) => Number(moduleId.endsWith('monkey.test.ts'));

/** Vitest starts with the longest files, which leaves the short, slow monkey to run alone at the end. */
class MonkeyFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => isMonkey(b) - isMonkey(a));
  }
}

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['tests/browser/**/*.test.ts'],
    setupFiles: 'tests/support/seedRandom.ts',
    globalSetup: 'tests/browser/support/globalSetup.ts',
    // Some games run in real time, and more browsers than this would starve each other.
    maxWorkers: 2,
    sequence: { sequencer: MonkeyFirst },
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 30 } },
  },
});
