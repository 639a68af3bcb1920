import { expect, test } from 'vitest';
import { PALETTE } from '../../src/pictures/palette';

function luminance(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// Axe cannot see into the canvas. Whatever is written there stands on a face or an edge of its own, never on the sky.
test.each([
  ['an open tile', 'ink', 'cream', 4.5],
  ['a missed tile', 'ink', 'coral', 4.5],
  ['a drafted letter', 'gold', 'well', 4.5],
  ['the score and given marks, on their edge', 'cream', 'night', 4.5],
  ['pops and banners, on their edge', 'gold', 'night', 4.5],
  ['the combo', 'ink', 'gold', 4.5],
  ['the line of a blank', 'lilac', 'well', 3],
  ['a heart against its edge', 'coral', 'night', 3],
  ['a full heart against a lost one', 'coral', 'feather', 3],
  ['the time bar', 'teal', 'well', 3],
  ['the time bar when low', 'coral', 'well', 3],
])('%s has the contrast that WCAG AA asks', (_, light, dark, least) => {
  const [low, high] = [luminance(PALETTE[light]), luminance(PALETTE[dark])].sort((a, b) => a - b);
  expect((high + 0.05) / (low + 0.05)).toBeGreaterThanOrEqual(least);
});
