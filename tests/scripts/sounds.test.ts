import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeSprite } from '../../scripts/sounds/sprite';

const committed = (name: string) => readFileSync(new URL(`../../assets/sounds/${name}`, import.meta.url));
const { mp3, places } = await makeSprite();

test('the committed sprite is what the script makes, byte for byte', () => {
  expect(committed('sprite.mp3').equals(mp3), 'run `npm run sounds`').toBe(true);
  expect(committed('sprite.json').toString()).toBe(`${JSON.stringify(places)}\n`);
});

test('each effect ends before the next begins, and the last before the file does', () => {
  const spans = Object.values(places).sort(([a], [b]) => a - b);
  // At a constant 48 kbit/s, the file holds 48 bits for each millisecond.
  const fileMs = (mp3.length * 8) / 48;
  expect(spans.length).toBeGreaterThanOrEqual(7);
  spans.forEach(([start, length], index) => {
    expect(length).toBeGreaterThan(0);
    expect(start + length).toBeLessThanOrEqual(spans[index + 1]?.[0] ?? fileMs);
  });
});
