import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './scripts/driver/browser';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  use: {
    launchOptions: testLaunchOptions(),
    locale: 'en-GB',
    viewport: { width: 360, height: 640 },
    actionTimeout: 10_000,
    // Tests of motion and of the offline copy switch these on for themselves.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
