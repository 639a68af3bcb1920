import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeMusic } from '../../scripts/sounds/music';
import { makeSprite } from '../../scripts/sounds/sprite';
import { TUNES } from '../../scripts/sounds/tunes';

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

describe.each(Object.entries(TUNES))('the %s tune', (name, tune) => {
  test('is what the script makes, and lasts a whole number of hundredths', async () => {
    const { mp3, place } = await makeMusic(tune);
    expect(committed(`../music/${name}.mp3`).equals(mp3), 'run `npm run sounds`').toBe(true);
    expect([JSON.parse(committed('../music/loops.json').toString())[name], place[1] % 10]).toEqual([place, 0]);
  });

  test('has even bars, in the key of the effects', () => {
    const bars = tune.melody.split('|').map((bar) => bar.trim().split(' '));
    expect([bars.length, new Set(bars.map(({ length }) => length)).size]).toEqual([tune.bass.length, 1]);
    const notes = [...bars.flat().filter((note) => note !== '.'), ...tune.bass];
    expect(notes.filter((note) => ![0, 2, 4, 7, 9].includes((Number(note) + 24) % 12))).toEqual([]);
  });
});
