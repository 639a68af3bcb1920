import { expect, test } from 'vitest';
import { mutate } from '../../scripts/stress/mutations';

test('mutated saves, back-ups, links and lists are each usable or explained', async () => {
  const { valid, explained } = await mutate(1, Number(process.env.MUTATIONS ?? 400));
  // Mutations that all passed, or were all refused, would prove little.
  expect(valid / (valid + explained)).toBeGreaterThan(0.25);
  expect(valid / (valid + explained)).toBeLessThan(0.75);
});
