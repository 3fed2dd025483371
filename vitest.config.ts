import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src/index.ts', import.meta.url));

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        resolve: { alias: { 'desc-sim': source } },
        test: {
          name: 'library',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/package/**'],
          setupFiles: ['test/support/setup.ts'],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'browser', include: ['test/browser/*.test.ts'] } },
      { extends: true, test: { name: 'package', include: ['test/package/*.test.ts'] } },
    ],
    coverage: {
      include: ['src/**'],
      reporter: ['text', 'html'],
      thresholds: { lines: 95, branches: 95 },
    },
  },
});
