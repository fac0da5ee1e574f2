import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tests/support/aliases.js';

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
          include: ['tests/{engine,runtime,games}/**/*.test.ts'],
          // These share no state, and loading the games once for each file would take longer than they do.
          isolate: false,
          setupFiles: 'tests/support/seedProperties.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          include: ['tests/{components,hooks}/**/*.test.{ts,tsx}'],
          setupFiles: ['tests/support/seedProperties.ts', 'tests/support/dom.ts'],
        },
      },
      {
        extends: true,
        test: { name: 'released', environment: 'jsdom', include: ['tests/released/**/*.test.jsx'] },
      },
    ],
  },
});
