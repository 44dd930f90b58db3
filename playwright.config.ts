import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/browser-setup.ts',
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    // Set by the global setup, which runs before the workers read this file.
    baseURL: process.env.EXPLORER_URL,
    // A new context is a new browser window, which takes longer to open than many of these tests take to run.
    reuseContext: true,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
