import { expect, test } from 'vitest';
import { PALETTE } from '../../src/pictures/palette';

function luminance(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// Each of these stands on a face or an edge of its own, never on the sky. Lettering is measured in the browser.
test.each([
  ['the line of a blank', 'lilac', 'well'],
  ['a heart against its edge', 'coral', 'night'],
  ['a full heart against a lost one', 'coral', 'feather'],
  ['the time bar', 'teal', 'well'],
  ['the time bar when low', 'coral', 'well'],
])('%s has the contrast that WCAG AA asks', (_, light, dark) => {
  const [low, high] = [luminance(PALETTE[light]), luminance(PALETTE[dark])].sort((a, b) => a - b);
  expect((high + 0.05) / (low + 0.05)).toBeGreaterThanOrEqual(3);
});
