import { defineConfig } from 'vitest/config';

/** It replaces a module, so it cannot share them. */
const MOCKING = ['test/integration/import-limits.test.ts'];

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    maxWorkers: 2,
    // Loading the server's modules and lexicons takes seconds, so files share them. A test that
    // changes the environment or the clock must put it back. A fake clock must not pass the real
    // one: the times in later ids never go back.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{lib,components,bench,clients}/**/*.test.{ts,tsx}'] },
      },
      {
        extends: true,
        test: { name: 'integration', include: ['test/integration/**/*.test.ts'], exclude: MOCKING },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING, isolate: true } },
      {
        extends: true,
        test: { name: 'process', include: ['test/process/**/*.test.ts'], testTimeout: 180_000 },
      },
    ],
  },
});
