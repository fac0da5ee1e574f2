import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since each of these loads TypeScript or ESLint.
export default defineConfig({ test: { include: ['tests/build/*.test.ts'], testTimeout: 60_000 } });
