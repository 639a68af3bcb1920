import { defineConfig } from 'vitest/config';
import { packs } from './scripts/build/packs';

export default defineConfig({
  plugins: [packs()],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    // By default a core is left free, which on two cores is half the machine.
    maxWorkers: '100%',
    coverage: {
      include: ['src/core/**', 'src/twists/**', 'src/modes/*/rules.ts', 'src/modes/shared/streak.ts'],
      reporter: ['text'],
      thresholds: { branches: 95 },
    },
  },
});
