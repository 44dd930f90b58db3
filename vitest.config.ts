import { defineConfig } from 'vitest/config';

const execArgv = ['--import', new URL('./scripts/run-typescript.js', import.meta.url).href];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{api,bench,cli,console,core,db,lists,matching,pipeline,scripts,tables,web}/**/*.test.{ts,tsx}'],
          testTimeout: 30_000,
          execArgv,
        },
      },
      {
        test: {
          name: 'integration',
          include: ['tests/**/*.test.ts'],
          globalSetup: 'tests/support/global-setup.ts',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          execArgv,
        },
      },
    ],
  },
});
