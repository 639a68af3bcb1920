import { expect, test } from 'vitest';
import { PLAYERS, simulate } from '../../scripts/tune/runs';
import { loadPack } from '../../src/content/packs';

const pack = await loadPack('en');
const casual = simulate(PLAYERS.casual, pack, 31);

test('a casual run lasts two to five minutes', () => {
  expect(casual.seconds).toBeGreaterThanOrEqual(120);
  expect(casual.seconds).toBeLessThanOrEqual(300);
});

test('both the clock and lost words end casual runs', () => {
  expect(casual.timedOut).toBeGreaterThan(0.25);
  expect(casual.timedOut).toBeLessThan(0.85);
});

test('skill scores at least three times what blind tapping does', () => {
  expect(simulate(PLAYERS.skilled, pack, 11).points).toBeGreaterThan(3 * simulate(PLAYERS.tapper, pack, 31).points);
});

test('the clock stops even a player who knows every word', () => {
  expect(simulate(PLAYERS.perfect, pack, 2).timedOut).toBe(1);
});
