import { defineConfig } from 'vitest/config';
import { packs } from './scripts/build/packs';

export default defineConfig({
  plugins: [packs()],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    coverage: {
      include: ['src/core/**', 'src/modes/*/rules.ts', 'src/modes/shared/streak.ts'],
      reporter: ['text'],
      thresholds: { branches: 95 },
    },
  },
});
