import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, mergeConfig } from 'vitest/config';
import storybookVite from './.storybook/vite.config.js';
import { findChromium } from './tests/browser/support/chromium.js';

export default mergeConfig(
  storybookVite,
  defineConfig({
    plugins: [storybookTest({ configDir: '.storybook' })],
    test: {
      testTimeout: 60_000,
      fileParallelism: false,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        provider: playwright({ launchOptions: { executablePath: findChromium() } }),
        instances: [{ browser: 'chromium' }],
      },
    },
  }),
);
