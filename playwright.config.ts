import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    // A trace films every test in order to keep the failures. Ask for one with `--trace on`.
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-quic'] },
  },
});
